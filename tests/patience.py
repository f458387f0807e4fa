"""How long a test waits. The limits only end a hang, so even a very busy machine stays within."""

FOR_AN_EVENT_MS = 120_000
FOR_A_PROGRAM = 900  # seconds
