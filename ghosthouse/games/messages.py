"""Messages that Qt-free code creates and the UI translates later."""


class TranslatableMessage:
    """An English template with its arguments.

    The string extractor collects every constructor call whose context and template are literals.
    """

    __slots__ = ("arguments", "context", "template")

    def __init__(self, context: str, template: str) -> None:
        self.context = context
        self.template = template
        self.arguments: dict[str, object] = {}

    def with_arguments(self, **arguments: object) -> "TranslatableMessage":
        """Return a copy with `arguments` for its `{placeholders}`. An argument may be another `TranslatableMessage`."""
        message = TranslatableMessage(self.context, self.template)
        message.arguments = arguments
        return message

    def __str__(self) -> str:
        return self.template.format(**self.arguments)


class InputError(ValueError):
    """Invalid user input or file content. `message` holds the translatable cause."""

    def __init__(self, message: TranslatableMessage) -> None:
        super().__init__(str(message))
        self.message = message


class NewerVersionError(InputError):
    """A file has a newer format version than this release supports, and must not be modified."""

    def __init__(self, file_version: int, max_supported_version: int) -> None:
        super().__init__(
            TranslatableMessage(
                "Files", "It is from a newer Ghosthouse (format {found}; this one reads up to {known}). Update the app."
            ).with_arguments(found=file_version, known=max_supported_version)
        )


def with_line_number(line_number: int, cause: TranslatableMessage) -> TranslatableMessage:
    #: {cause} is always a whole sentence.
    return TranslatableMessage("Files", "Line {line}: {cause}").with_arguments(line=line_number, cause=cause)


def format_excerpt(text: str, max_length: int = 40) -> str:
    """Return `text` truncated to `max_length`, with unprintable characters replaced, for quoting in a message."""
    printable = "".join(character if character.isprintable() else "�" for character in text[:max_length])
    return printable + "…" if len(text) > max_length else printable
