"""Windows' display settings, as a file for its registry."""

import struct

from wine.screen import HEIGHT, WIDTH

FONT = "Open Sans"  # in place of Segoe UI, which is not free


def registry_file(scale: int, dark: bool) -> str:
    # A LOGFONTW: 12 pixels high, of normal weight.
    font = struct.pack("<5l8x64s", -12, 0, 0, 0, 400, FONT.encode("utf-16-le")).hex(",")
    # With a desktop of its own, Wine and not an X11 window manager frames and activates windows.
    return rf"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine\Explorer]
"Desktop"="Default"

[HKEY_CURRENT_USER\Software\Wine\Explorer\Desktops]
"Default"="{WIDTH}x{HEIGHT}"

[HKEY_CURRENT_USER\Software\Wine\Fonts\Replacements]
"Segoe UI"="{FONT}"

[HKEY_CURRENT_USER\Control Panel\Desktop]
"LogPixels"=dword:{96 * scale // 100:08x}

[HKEY_CURRENT_USER\Control Panel\Desktop\WindowMetrics]
"CaptionFont"=hex:{font}
"IconFont"=hex:{font}
"MenuFont"=hex:{font}
"MessageFont"=hex:{font}
"StatusFont"=hex:{font}

[HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize]
"AppsUseLightTheme"=dword:{not dark:08x}
"""
