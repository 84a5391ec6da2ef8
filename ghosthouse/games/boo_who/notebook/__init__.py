"""The hunter's record of questions and answers. This package has no access to the deal."""
