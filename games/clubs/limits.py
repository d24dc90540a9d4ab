"""How large a night or a club may grow. docs/limits.md states each."""

from games.accounts.limits import Limit

PEOPLE = 400
ROUNDS = 40
FINAL_SIDES = 32
PRIZES = 50
ORGANISERS = 10
ENTRIES_A_TABLE = 50
ROSTER = 2000
TIE_REQUESTS = 5
NIGHTS_A_SEASON = 400
SEASONS = 100
CLUBS_AN_ACCOUNT = 20
LONGEST_NAME = 40
LONGEST_TITLE = 60
LONGEST_NOTES = 2000
LONGEST_VENUE = 200
LONGEST_CONTACT = 200
MINUTES_A_ROUND = 240
HIGHEST_SCORE = 9999

# The fullest season's own CSV fits these.
SHEET_BYTES = 7_000_000
SHEET_ROWS = 21_000
SHEET_LINES = 1_100_000
SHEET_COLUMNS = 1000
SHEET_CELLS = 2_000_000
TOTALS = PEOPLE * NIGHTS_A_SEASON
WORKBOOK_BYTES = 1_500_000
WORKBOOK_SECONDS = 20

NIGHTS = Limit("nights", "30/minute; 300/hour", "You have opened too many nights.")
NIGHTS_BY_ADDRESS = Limit(
    "network-nights", "600/10 minutes", "Too many new nights from your network."
)
ORGANISER_CODES = Limit(
    "organiser-codes", "20/10 minutes", "Too many codes have been tried from your network."
)
IMPORTS = Limit("imports", "30/minute; 200/hour", "You have sent too many spreadsheets.")
