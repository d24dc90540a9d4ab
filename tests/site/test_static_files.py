"""What is taken out of the table's scripts on their way to a browser."""

from games.web.static_files import with_imports, without_comments


def test_only_whole_line_comments_go_and_every_line_keeps_its_number():
    kept = b'/** @type {A} */ (a).go("https://example.org/*"); /* why */\n'
    source = b"// About.\n/**\n * @param {A} a\n */\n" + kept + b"  /* Last. */\n"
    assert without_comments(source) == b"\n" * 4 + kept + b"\n"


def test_a_stylesheet_takes_in_those_that_it_imports(tmp_path):
    (tmp_path / "hand.css").write_text("p {}")
    assert with_imports(b'@import "hand.css";\ni {}', tmp_path) == b"p {}\ni {}"
