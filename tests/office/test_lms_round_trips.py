"""From each LMS's download to its filled sheet, through the real commands and the real grader.

The class: Zoé hands in twice and gets it right the second time. Of the two Ann Lees, one is right
but a day late, and the other is wrong. Bo, whose name has a comma, hands in nothing.
"""

import shutil

import pytest

RIGHT = """
def safe_scale(roads, longitude):
    gaps = [(km, abs(longitude[a] - longitude[b])) for a in roads for b, km in roads[a].items()]
    return min(km / gap for km, gap in gaps if gap)
"""
WRONG = "def safe_scale(roads, longitude):\n    return 10\n"
POLICY = """
timezone = "America/Chicago"
late_percent_per_day = 25
due.france_routes = 2027-02-05T13:30:00
"""

CANVAS = {
    "download": {
        "müllerzoé_11_901_france_routes.py": WRONG,
        "müllerzoé_11_950_france_routes-1.py": RIGHT,
        "leeann_LATE_12_960_France_Routes (1).py": RIGHT,
        "leeann_13_902_france_routes.py": WRONG,
    },
    "sheet": "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Routes across France (8)\n"
    ",,,,,,Manual Posting\n"
    "    Points Possible,,,,,5.00,{maximum}\n"
    '"Müller, Zoé",11,0011,zm,A,4.00,{zoe}\n'
    '"Lee, Ann",12,0012,al1,A,,{late}\n'
    '"Lee, Ann",13,0013,al2,A,,{wrong}\n'
    '"Li, Jr., Bo",14,0014,bl,A,EX,\n',
    "files": {
        "extensions.csv": "student,assignment,submitted,reason\n"
        "0012,france_routes,2027-02-05 22:05,time shown by Canvas\n"
    },
}
MOODLE = {
    # Moodle's download has the last attempt only, so Zoé's first one is in a folder of her own.
    "download": {
        "Zoé Müller_11_assignsubmission_file/first try/france_routes.py": WRONG,
        "Zoé Müller_11_assignsubmission_file/france_routes.py": RIGHT,
        "Ann Lee_12_assignsubmission_file/France_Routes (1).py": RIGHT,
        "Ann Lee_13_assignsubmission_file/france_routes.py": WRONG,
        "Ann Lee_13_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry.</p>",
    },
    "sheet": '\ufeffIdentifier,"Full name","Email address",Grade,"Maximum grade",'
    '"Last modified (submission)","Last modified (grade)"\n'
    '"Participant 11","Zoé Müller",zm@example.edu,{zoe},{maximum},'
    '"Friday, 5 February 2027, 1:15 PM",-\n'
    '"Participant 12","Ann Lee",al1@example.edu,{late},{maximum},'
    '"Friday, 5 February 2027, 10:05 PM",-\n'
    '"Participant 13","Ann Lee",al2@example.edu,{wrong},{maximum},'
    '"Friday, 5 February 2027, 9:00 AM",-\n'
    '"Participant 14","Bo Li, Jr.",bl@example.edu,,{maximum},-,-\n',
}
BLACKBOARD = {
    "download": {
        "HW_1_z_m_attempt_2027-02-04-09-00-00_france_routes.py": WRONG,
        "HW_1_z_m_attempt_2027-02-05-13-15-00_france_routes.py": RIGHT,
        "HW_1_z_m_attempt_2027-02-05-13-15-00.txt": "Name: Zoé Müller (z_m)\n",
        "HW_1_al1_attempt_2027-02-05-22-05-00_France_Routes (1).py": RIGHT,
        "HW_1_al2_attempt_2027-02-05-09-00-00_france_routes.py": WRONG,
    },
    "sheet": '"Last Name"\t"First Name"\t"Username"\t"HW_1 [Total Pts: {maximum} Score] |88"\r\n'
    '"Müller"\t"Zoé"\t"z_m"\t"{zoe}"\r\n'
    '"Lee"\t"Ann"\t"al1"\t"{late}"\r\n'
    '"Lee"\t"Ann"\t"al2"\t"{wrong}"\r\n'
    '"Li, Jr."\t"Bo"\t"bl"\t""\r\n',
    "encoding": "utf-16",
}
BRIGHTSPACE = {
    "download": {
        "511-88 - Zoé Müller - Feb 5, 2027 900 AM/france_routes.py": WRONG,
        "511-88 - Zoé Müller - Feb 5, 2027 115 PM/france_routes.py": RIGHT,
        "512-88 - Ann Lee - Feb 5, 2027 1005 PM/France_Routes (1).py": RIGHT,
        "513-88 - Ann Lee - Feb 5, 2027 900 AM/france_routes.py": WRONG,
        "index.html": "",
    },
    "sheet": "OrgDefinedId,Username,Last Name,First Name,"
    "HW 1 Points Grade <Numeric MaxPoints:{maximum}>,End-of-Line Indicator\r\n"
    "#0011,#zm,Müller,Zoé,{zoe},#\r\n"
    "#0012,#al1,Lee,Ann,{late},#\r\n"
    "#0013,#al2,Lee,Ann,{wrong},#\r\n"
    '#0014,#bl,"Li, Jr.",Bo,,#\r\n',
    # Nothing that Brightspace hands out tells namesakes apart, so the instructor has said.
    "files": {"roster.csv": "login,brightspace\nal1,512\nal2,513\n"},
}
CASES = {"canvas": CANVAS, "moodle": MOODLE, "blackboard": BLACKBOARD, "brightspace": BRIGHTSPACE}


@pytest.fixture
def real_office(office, course):
    """An office whose course is the first real assignment, with a deadline."""
    shutil.rmtree(office.course.root)
    for part in ("assignments", "reference"):
        shutil.copytree(
            course.root / part / "france_routes", office.course.root / part / "france_routes"
        )
    shutil.copytree(course.root / "reference/_shared", office.course.root / "reference/_shared")
    shutil.copy(course.assignments["france_routes"].pylintrc, office.course.root / "assignments")
    office.policy(POLICY)
    return office


@pytest.mark.parametrize(
    "lms", [lms if lms == "moodle" else pytest.param(lms, marks=pytest.mark.slow) for lms in CASES]
)
def test_from_download_to_filled_sheet(real_office, lms):
    office, case = real_office, CASES[lms]
    results, upload = office.store.root, office.root / "upload.csv"

    def sheet(zoe="", late="", wrong=""):
        text = case["sheet"].format(maximum=40, zoe=zoe, late=late, wrong=wrong)
        return text.encode(case.get("encoding", "utf-8"))

    template = office.write("gradebook.csv", sheet())
    for name, text in case.get("files", {}).items():
        office.write(f"results/{name}", text)
    download = office.download(case["download"], zipped=True)

    graded = office.run("grade", download, "--out", results, "--roster", template, "--seed", 1)
    assert graded.exit_code == 0, graded.output
    exported = office.run(
        "export", results, "--format", lms, "--template", template, "--out", upload
    )
    assert exported.exit_code == 0, exported.output

    wrong, right, also_right = sorted(each.score for each in office.store.results("france_routes"))
    assert wrong < 2 <= right == also_right  # style adds a little to the function's 2 points
    scale = 40 / office.course.assignments["france_routes"].manifest.total
    cells = (f"{round(score * scale, 2):g}" for score in (right, right * 0.75, wrong))
    assert upload.read_bytes() == sheet(*cells)
    assert "1 student left out (missing)" in exported.output
