"""Detection of RTF, the default format of TextEdit and WordPad."""

from .messages import InputError, TranslatableMessage


def reject_rich_text(text: str) -> None:
    """Raise `InputError` if `text` is an RTF document."""
    if text.lstrip().startswith("{\\rtf"):
        raise InputError(
            TranslatableMessage(
                "Files",
                "It is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text. In Word or "
                "WordPad: Save As.",
            )
        )
