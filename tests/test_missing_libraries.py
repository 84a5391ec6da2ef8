import pytest

from ghosthouse.missing_libraries import explain_loader_error


@pytest.mark.parametrize(
    ("library", "package"),
    [("libxcb-cursor.so.0", "libxcb-cursor0"), ("libEGL.so.1", "libegl1"), ("libdbus-1.so.3", "libdbus-1-3")],
)
def test_explain_with_missing_library_names_its_package(library, package):
    message = explain_loader_error(f"{library}: cannot open shared object file: No such file or directory")
    assert (library in message, f"apt install {package} " in message, message.count(package)) == (True, True, 1)
