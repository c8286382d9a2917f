import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.tables.roster import read_roster
from autograder.tables.sheet import by_heading, read_sheet
from autograder.tables.values import moment, points
from autograder.tables.writing import as_csv
from searchkit._base.errors import UsageError

TABLES = {
    "roster": [["student id", "name"], ["007", "Müller, Zoé"], ["0120", "José Núñez"]],
    "extensions": [
        ["student", "assignment", "due", "reason"],
        ["007", "routes", "2027-03-15 12:00", "ill; see note, dated Monday"],
    ],
    "marks": [
        ["student", "assignment", "question", "mark"],
        ["Zoé Müller", "routes", "why", "2.5"],
        ["0120", "Road trips", "why", "0"],
    ],
}


def saved(rows, encoding="utf-8", before="", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def edited(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def workbook(rows):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the term"])
    tab = book.create_sheet()
    for number, row in enumerate(rows, 3):
        for column, text in enumerate(row, 2):
            cell = tab.cell(number, column, text)
            if text.isdigit():
                cell.value, cell.number_format = int(text), "0" * len(text)
            elif text[0] == "2":
                cell.value = float(text) if "." in text else datetime.fromisoformat(text)
    book.save(data := io.BytesIO())
    return data.getvalue()


SPELLINGS = {
    "clean": saved,
    "excel in Europe": lambda rows: saved(
        edited(rows, lambda cell: cell.replace("2.5", "2,5")), "cp1252", delimiter=";"
    ),
    "old mac": lambda rows: saved(rows, "mac_roman", lineterminator="\r"),
    "unicode text": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "marked and quoted": lambda rows: saved(rows, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "separator line": lambda rows: saved(rows, before="sep=|\n", delimiter="|"),
    "title": lambda rows: saved([*rows, [], ["", ""]], before="Search, spring term\n\n"),
    "shouted and padded": lambda rows: saved(edited(rows, lambda cell: f" {cell.upper()}\xa0")),
    "pasted": lambda rows: saved([["```csv"], *rows, ["```"]]),
    "summed": lambda rows: saved([*rows, ["Total", "2"]]),
    "reordered": lambda rows: saved([["x", *row[::-1]] for row in rows]),
    "xlsx": workbook,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_grades(office, spelling):
    office.policy("late_percent_per_day = 10\ndue.routes = 2027-03-13")
    for name, rows in TABLES.items():
        suffix = "xlsx" if spelling == "xlsx" else "csv"
        office.write(f"results/{name}.{suffix}", SPELLINGS[spelling](rows))
    files = {"007/routes.py": "score = 7.5", "José Núñez/routes.py": "score = 10"}
    files |= {f"{name}/timestamp.txt": "2027-03-15T13:00" for name in ("007", "José Núñez")}
    assert office.grade(files).table()[1:] == [["007", "9"], ["0120", "8"]]


def test_an_id_that_lost_its_zeros_is_still_found(office):
    office.write("results/marks.csv", "id,assignment,question,mark\n7,routes,why,1\n")
    assert office.grade({"007/routes.py": ""}).table()[1] == ["007", "1"]


@pytest.mark.parametrize(
    ("table", "text", "cause"),
    [
        ("roster", "", "no header row"),
        ("roster", "ann,Ann Lee\n", "no header row"),
        ("roster", "login,name\n", "lists no students"),
        ("roster", "login,name\nann,Ann\nANN,Anna\n", "row 3: ANN is already"),
        ("roster", "name\nAnn Lee\nAnn Lee\n", "two students are called Ann Lee"),
        ("roster", "id,name\n1.23457E+11,Ann\n", "rounded the id"),
        ("roster", 'login,name\nann,"Lee\nbo,Li\n', "row 2: a quote is opened"),
        ("roster", "name,login\nLee, Ann,ann\n", "more cells than the header"),
        ("roster", b"\xd0\xcf\x11\xe0", "neither CSV nor xlsx"),
        ("roster", b"PK\x03\x04", "cannot be read as xlsx"),
        ("extensions", "student,assignment,days\nann,routes,1\n", "one column for the reason"),
        ("extensions", "student,assignment,days,reason\nann,routes,1,\n", "gives no reason"),
        ("extensions", "student,assignment,days,reason\nann,rutes,1,x\n", "Did you mean routes"),
        ("extensions", "student,assignment,days,reason\nanne,routes,1,x\n", "matches nobody"),
        ("extensions", "student,assignment,due,reason\nann,routes,3/4/27,x\n", "could be 2027"),
        ("extensions", "id,assignment,days,why\nann,routes,1,x\nann,routes,2,x\n", "Keep one"),
        ("marks", "student,assignment,question,mark\nann,routes,why,6\n", "more than the 5"),
        ("marks", "student,assignment,question,mark\nann,routes,why,-1\n", "below zero"),
        ("marks", "student,assignment,question,mark\nann,routes,why,nan\n", "not a number"),
        ("marks", "student,assignment,question,mark\nann,routes,why,2,5\n", "more cells"),
        ("marks", "student,assignment,question,mark\nann,routes,solve,1\n", "no written question"),
        ("overrides", "student,assignment,score,grade,reason\n", "one column for the score"),
    ],
)
def test_a_bad_table_names_the_cause(office, table, text, cause):
    office.write("results/roster.csv", "login\nann\n")
    office.write(f"results/{table}.csv", text)
    with pytest.raises(UsageError, match=cause):
        office.grade({"ann/routes.py": ""})


@pytest.mark.parametrize(
    "text",
    ["2027-03-04 13:05", "2027/03/04 13:05:00", "04.03.2027 13:05", "March 4, 2027 1:05 PM",
     "Thursday, 4 March 2027, 1:05 PM", "4-Mar-27 13:05", "2027-03-04T05:05-0800",
     "2027-03-04 15:05 UTC+2", "46450.545139"],
)  # fmt: skip
def test_times(text):
    assert moment(text, UTC) == datetime(2027, 3, 4, 13, 5, tzinfo=UTC)


@pytest.mark.parametrize("text", ["2027-03-14", "14/3/2027", "3/14/27", "14 Mar 2027", "46460"])
def test_a_day_means_its_end(text):
    assert moment(text, UTC) == datetime(2027, 3, 14, 23, 59, 59, tzinfo=UTC)


@pytest.mark.parametrize("text", ["March 4", "Friday", "3", "2027-02-30", "2027-03-04 13:05 CST"])
def test_times_that_would_need_a_guess(text):
    with pytest.raises(ValueError, match="not a full date"):
        moment(text, UTC)


@pytest.mark.parametrize("text", ["2.5", "2,50", "2.5/5", "2.5 / 5", "50%", "2.5 pts"])
def test_points(text):
    assert points(text, 5) == 2.5


@given(st.lists(st.text('a=+-@,;"\n\r\t é1', max_size=6), min_size=2, max_size=2))
def test_no_cell_is_written_as_a_formula(cells):
    text = as_csv([cells]).decode()
    [written] = csv.reader(io.StringIO(text, newline=""))
    assert [cell.replace("'", "") for cell in written] == cells
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)


def test_defused_text_is_read_back_as_it_was(office):
    rows = [["name"], ["it is;=3+3;\n- fine"]]
    sheet = read_sheet(office.write("a.csv", as_csv(rows)), by_heading({"name": "name"}), "")
    assert [row["name"] for row in sheet.rows()] == rows[1]


@pytest.mark.parametrize(
    ("last_row", "keys", "said"),
    [
        ("Mean,Sok,smean", ["ann", "smean"], 0),
        ("Mean,,20270017", ["ann", "20270017"], 0),
        ("MEAN,,3.5", ["ann"], 1),
        ("# Li,Bo,bo", ["ann"], 1),
    ],
)
def test_a_row_is_a_student_or_is_said_to_be_left_out(office, last_row, keys, said):
    path = office.write("a.csv", f"last name,first name,login\nLee,Ann,ann\n{last_row}\n")
    roster = read_roster(path)
    assert (list(roster.students), len(roster.unread)) == (keys, said)


@pytest.mark.parametrize("spelling", [name for name in SPELLINGS if name != "xlsx"])
def test_a_sheet_with_no_changes_is_written_back_byte_for_byte(office, spelling):
    data = SPELLINGS[spelling](TABLES["roster"])
    sheet = read_sheet(office.write("a.csv", data), by_heading({"name": "name"}), "")
    assert sheet.rewrite({}) == data


@pytest.mark.parametrize(
    ("name", "size", "key", "person"),
    [
        ("canvas_gradebook_manual_posting.csv", 4, "student1", "Student 1"),
        ("moodle_worksheet_1.csv", 2, "student2", "Student 2"),
        ("blackboard_upload.tsv", 9, "dmcgraw", "Darby McGraw"),
    ],
)
def test_an_lms_export_serves_as_the_roster(shared_data, name, size, key, person):
    students = read_roster(shared_data / "lms" / name).students
    assert students[key].name == person
    assert len(students) == size


@pytest.mark.parametrize(
    ("text", "key", "ids"),
    [
        ("student,id,section\ns01,9,A\n", "s01", {"student": "s01", "id": "9"}),
        ('Student,ID,Section\n"Lee, Ann",9,A\n', "Lee_Ann_9", {"canvas": "9"}),
        (
            "LastName,FirstName,ID,SIS Login ID\nLee,Ann,9,al\n",
            "al",
            {"login": "al", "canvas": "9"},
        ),
    ],
)
def test_only_canvas_has_canvas_ids(office, text, key, ids):
    assert read_roster(office.write("class.csv", text)).students[key].ids == ids


@pytest.mark.parametrize("before_the_seam", [0, 1, 2, 3])
def test_utf_8_is_known_wherever_its_pieces_are_cut(before_the_seam):
    from autograder.tables.encoding import PIECE, encoding_of

    start = b"a " * (PIECE // 2)
    start = start[: PIECE - before_the_seam]
    assert encoding_of(start + "→ Zoé".encode()) == "utf-8"
    # The last byte alone could begin a character of UTF-8.
    assert encoding_of(start + " Zoé".encode("cp1252")) == "cp1252"
