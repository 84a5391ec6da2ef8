"""Rules of Boo Who?. Callers supply the time source and the random number generator."""
