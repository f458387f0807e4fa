"""What fails through Wine's doing alone, and why. Windows itself gets no such allowance."""

# These tests are left out.
TESTS = {
    "tests/test_cli.py::test_a_screenshot_needs_no_display_and_stores_nothing": (
        "it allows no output, and Qt warns that Wine lacks version 2 of per-monitor scaling"
    ),
}
# These warnings of Qt's, about that same scaling, do not fail a test. Any other still does.
WARNINGS = r"PerMonitorVersion2 is not supported|^EnableNonClientDpiScaling\(\) failed"
