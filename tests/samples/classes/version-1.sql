-- Class records as version 1 wrote them. Every later version must open them whole.
PRAGMA application_id = 1413567304;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempts (
            pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
            task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
            step INTEGER NOT NULL,
            given TEXT NOT NULL,
            is_right INTEGER,
            rules TEXT NOT NULL DEFAULT '',
            scenario TEXT NOT NULL DEFAULT '',
            moment INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (pupil, task, step)
        );
INSERT INTO "attempts" VALUES(1,1,0,'2 play 10C',0,'t.follow','',0);
INSERT INTO "attempts" VALUES(1,2,0,'2 play 10C',0,'t.follow','',0);
INSERT INTO "attempts" VALUES(1,3,0,'yes',0,'t.follow','',0);
INSERT INTO "attempts" VALUES(2,3,0,'no',1,'t.follow','',0);
INSERT INTO "attempts" VALUES(1,4,0,'8S',0,'t.trick','',0);
INSERT INTO "attempts" VALUES(2,4,0,'JS',1,'t.trick','',0);
INSERT INTO "attempts" VALUES(1,5,0,'4-red',0,'t.score','',0);
INSERT INTO "attempts" VALUES(2,5,0,'1-red',1,'t.score','',0);
INSERT INTO "attempts" VALUES(1,6,0,'yes',0,'c.turn','',0);
INSERT INTO "attempts" VALUES(2,6,0,'no',1,'c.turn','',0);
INSERT INTO "attempts" VALUES(1,7,0,'45',0,'c.values','',0);
INSERT INTO "attempts" VALUES(2,7,0,'50',1,'c.values','',0);
INSERT INTO "attempts" VALUES(1,8,3,'',0,'t.bid','format = 1
game = "twenty-nine"
seed = 0
dealer = 4
sixes = [
    0,
    0,
]
hands = [
    "JH 9H 7H JS 7D 9C KC AS",
    "JD AD 9S 10C 7S QC KH AH",
    "8D QD KD 10S KS 8C JC 10H",
    "10D 9D 8S QS AC 7C QH 8H",
]
moves = [
    "1 bid 17",
    "2 pass",
    "3 pass",
    "4 pass",
]

[options]
',1);
INSERT INTO "attempts" VALUES(1,8,4,'',0,'t.auction','format = 1
game = "twenty-nine"
seed = 0
dealer = 4
sixes = [
    0,
    0,
]
hands = [
    "JH 9H 7H JS 7D 9C KC AS",
    "JD AD 9S 10C 7S QC KH AH",
    "8D QD KD 10S KS 8C JC 10H",
    "10D 9D 8S QS AC 7C QH 8H",
]
moves = [
    "1 bid 16",
    "2 bid 17",
    "3 pass",
    "4 pass",
]

[options]
',4);
INSERT INTO "attempts" VALUES(1,9,0,'',0,'','format = 1
game = "twenty-nine"
seed = 0
dealer = 4
sixes = [
    0,
    0,
]
hands = [
    "JD 9D AD JH 9H JS 9S KD",
    "KH QC 10C KS KC 7C QS 8H",
    "7H JC 8C 7S AS 9C AC 10S",
    "AH QH 10H 10D 7D QD 8S 8D",
]
moves = [
    "1 bid 16",
    "2 pass",
    "3 pass",
    "4 bid 17",
    "1 bid 18",
    "4 pass",
    "1 trump D",
    "2 pass",
    "4 pass",
    "1 single",
    "1 play JD",
    "2 play 7C",
    "4 play 7D",
    "1 play JH",
    "2 play 8H",
    "4 play QH",
    "1 play JS",
    "2 play QS",
    "4 play 8S",
    "1 play 9D",
    "2 play KC",
    "4 play 8D",
    "1 play 9H",
    "2 play KH",
    "4 play 10H",
    "1 play 9S",
    "2 play KS",
    "4 play QD",
    "1 play KD",
    "2 play 10C",
    "4 play 10D",
]

[options]
single_catch = "played"
',29);
INSERT INTO "attempts" VALUES(1,10,0,'',0,'t.trick','format = 1
game = "twenty-nine"
seed = 0
dealer = 1
sixes = [
    0,
    0,
]
hands = [
    "JC 9C KC 7H 8H 7S 8S 7D",
    "QC KD 9H 8D JH AH 10D JS",
    "8C 9S KS JD AD QD 10C QH",
    "AC 10H QS AS 7C 9D 10S KH",
]
moves = [
    "2 bid 16",
    "3 pass",
    "4 pass",
    "1 pass",
    "2 trump D",
    "3 pass",
    "1 pass",
    "2 pass",
    "3 pass",
    "4 pass",
    "1 pass",
    "2 play QC",
    "3 play 8C",
    "4 play AC",
    "1 play KC",
]

[options]
',15);
INSERT INTO "attempts" VALUES(1,10,2,'99',0,'t.points','',0);
INSERT INTO "attempts" VALUES(1,11,0,'',0,'','format = 1
game = "continental"
seed = 0
round = 2
dealer = 2
totals = [
    0,
    0,
]
hands = [
    "8C 9C KD",
    "3D 3H",
]
discard = "10C"
stock = "JH 9C 7D 9S 5H 2C 4D JS 5S 7S 9H 10D AC 8H QC 2H 7H JC JD 4S QC KC QD 2S AC 8D 6D 2D JK 6S AD 9H KC 4H AH 3D 4H 7D QD 8S 10D 10H 4S JS 8C AD 3H JD 4C KS 7S JK 6C JK 7C KH 9D QH 5D KD 10H JC 2C AS 10S 9S 2S 4D 3C 2H QS 10S 5D 10C 9D JK QH 3C 5S AS AH KH 6H 5H 3S 6H KS 2D 5C 7H 6D 6S JH 3S QS"
table = [
    "1 set 8H 8D 8S",
    "1 run 4C 5C 6C 7C",
]
moves = [
    "1 take",
    "1 add 8C to 1",
    "1 discard 10C",
]

[options]
',2);
CREATE TABLE classes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            key_hash TEXT NOT NULL UNIQUE,
            code TEXT NOT NULL UNIQUE,
            is_open INTEGER NOT NULL DEFAULT 1,
            question INTEGER REFERENCES tasks ON DELETE SET NULL
        );
INSERT INTO "classes" VALUES(1,'পঞ্চম শ্রেণি','59c3a0a97acad402fbfbb7163053aa14683bb84c6ceac00ab9c71ed36f42df99','292929',1,NULL);
CREATE TABLE pupils (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            name TEXT NOT NULL,
            namesake INTEGER NOT NULL,
            token_hash TEXT NOT NULL UNIQUE,
            return_hash TEXT UNIQUE,
            return_until INTEGER,
            progress TEXT NOT NULL DEFAULT ''
        );
INSERT INTO "pupils" VALUES(1,1,'রিনা',1,'9d9a55bf1c55c96dd70fe9a75d8627c88df93fea5003ae4b5f494b179c59be28',NULL,NULL,'{"drafts":{},"format":1,"kind":"tasher-pathshala-progress","lessons":{},"mistakes":{},"puzzles":{},"rules":{"t.auction":{"level":0,"tries":[[1798194274157,false]]},"t.bid":{"level":0,"tries":[[1798194274080,false]]}},"sheets":{},"tests":{}}');
INSERT INTO "pupils" VALUES(2,1,'Tuhin',1,'d0bf9c410d61892e4386e6bcce552be5596208544daadf6c257ff93e75d5ea05',NULL,NULL,'');
INSERT INTO "pupils" VALUES(3,1,'রিনা',2,'bf5e345092b36f69724ab3bd3528c2f2945acf27f99f7215feb727790134edff',NULL,NULL,'');
CREATE TABLE tasks (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            kind TEXT NOT NULL,
            body TEXT NOT NULL,
            is_closed INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "tasks" VALUES(1,1,'question','{"game": "twenty-nine", "scenario": {"hands": ["JS 10S KD 8C QS 7H AD QC", "JH 9H AH 7C 8S KH 9D 10C", "JD 10D 9C 7S AS KS 8H KC", "JC AC 9S 7D 10H QH QD 8D"], "moves": ["1 pass", "2 bid 16", "3 bid 17", "4 pass", "2 bid 18", "3 pass", "2 trump H", "3 pass", "1 pass", "1 pass", "2 pass", "3 pass", "4 pass", "1 play JS"]}, "seat": 2, "ask": {}, "open": false, "rule": "t.follow"}',1);
INSERT INTO "tasks" VALUES(2,1,'question','{"game": "twenty-nine", "scenario": {"hands": ["JS 10S KD 8C QS 7H AD QC", "JH 9H AH 7C 8S KH 9D 10C", "JD 10D 9C 7S AS KS 8H KC", "JC AC 9S 7D 10H QH QD 8D"], "moves": ["1 pass", "2 bid 16", "3 bid 17", "4 pass", "2 bid 18", "3 pass", "2 trump H", "3 pass", "1 pass", "1 pass", "2 pass", "3 pass", "4 pass", "1 play JS"]}, "seat": 2, "ask": {}, "open": true, "rule": "t.follow"}',1);
INSERT INTO "tasks" VALUES(3,1,'question','{"game": "twenty-nine", "scenario": {"hands": ["JS 10S KD 8C QS 7H AD QC", "JH 9H AH 7C 8S KH 9D 10C", "JD 10D 9C 7S AS KS 8H KC", "JC AC 9S 7D 10H QH QD 8D"], "moves": ["1 pass", "2 bid 16", "3 bid 17", "4 pass", "2 bid 18", "3 pass", "2 trump H", "3 pass", "1 pass", "1 pass", "2 pass", "3 pass", "4 pass", "1 play JS"]}, "seat": 2, "ask": {"question": "allowed", "move": "2 play JH"}, "open": false, "rule": "t.follow"}',1);
INSERT INTO "tasks" VALUES(4,1,'question','{"game": "twenty-nine", "scenario": {"hands": ["JS 10S KD 8C QS 7H AD QC", "JH 9H AH 7C 8S KH 9D 10C", "JD 10D 9C 7S AS KS 8H KC", "JC AC 9S 7D 10H QH QD 8D"], "moves": ["1 pass", "2 bid 16", "3 bid 17", "4 pass", "2 bid 18", "3 pass", "2 trump H", "3 pass", "1 pass", "1 pass", "2 pass", "3 pass", "4 pass", "1 play JS"]}, "seat": 1, "ask": {"question": "trick", "cards": "JS 8S AS 9S"}, "open": false, "rule": "t.follow"}',1);
INSERT INTO "tasks" VALUES(5,1,'question','{"game": "twenty-nine", "scenario": {"moves": ["1 pass", "2 bid 16", "3 pass", "4 pass", "2 trump D", "3 pass", "1 pass", "1 pass", "2 pass", "3 pass", "4 pass", "1 play QS", "2 play JS", "3 ask", "3 play 7D", "4 play 8S", "3 play JH", "4 play 10H", "1 play 7H", "2 play 9D", "2 play 8C", "3 play 9C", "4 play JC", "1 play 7C", "4 play 9H", "1 play KH", "2 play 7S", "3 play 8H", "4 play AC", "1 play 10C", "2 play KC", "3 play 8D", "3 play JD", "4 play QC", "1 play KD", "2 play QD", "3 play QH", "4 play AS", "1 play AD", "2 play 9S"]}, "seat": 1, "ask": {"question": "sixes", "options": {}, "bid": 16, "taken": 16, "pair": "none", "double": "none"}, "open": false, "rule": "t.score"}',1);
INSERT INTO "tasks" VALUES(6,1,'question','{"game": "continental", "scenario": {"hands": ["KD", "5S 5C JD JC 2H 8D 10C"], "discard": "QS 9S", "table": ["1 set 9H 9D 9C", "1 set 4S 4H 4D"], "moves": []}, "seat": 1, "ask": {"question": "allowed", "move": "1 discard KD"}, "open": false, "rule": "c.close"}',1);
INSERT INTO "tasks" VALUES(7,1,'question','{"game": "continental", "scenario": {"hands": ["KD", "5S 5C JD JC 2H 8D 10C"], "discard": "QS 9S", "table": ["1 set 9H 9D 9C", "1 set 4S 4H 4D"], "moves": []}, "seat": 1, "ask": {"question": "cost", "cards": "2H 5C 5S 8D 10C JC JD", "options": {}}, "open": false, "rule": "c.close"}',1);
INSERT INTO "tasks" VALUES(8,1,'lesson','twenty-nine/first-hand',0);
INSERT INTO "tasks" VALUES(9,1,'puzzle','twenty-nine/last-two',0);
INSERT INTO "tasks" VALUES(10,1,'file','format = 1
game = "twenty-nine"

[title]
en = "Test"
bn = "বাংলায় Test"

[[step]]
goal = "win-trick"
script = [
    "2 play QC",
    "3 play 8C",
    "4 play AC",
    "1 play 9C",
]
rules = [
    "t.trick",
]

[step.say]
en = "Look."
bn = "বাংলায় Look."

[step.scenario]
dealer = 1
hands = [
    "JC 9C KC 7H 8H 7S 8S 7D",
    "QC",
    "8C",
    "AC",
]
moves = [
    "2 bid 16",
    "3 pass",
    "4 pass",
    "1 pass",
    "2 trump D",
]

[[step]]

[step.say]
en = "Look."
bn = "বাংলায় Look."

[[step]]
rules = [
    "t.points",
]

[step.say]
en = "Look."
bn = "বাংলায় Look."

[step.ask]
question = "points"
cards = "JH 9H"
',0);
INSERT INTO "tasks" VALUES(11,1,'file','format = 1
game = "continental"

[[puzzle]]
id = "two-homes"
theme = "adding"
goal = "close"
tempting = "1 add 8C to 1"

[puzzle.scenario]
round = 2
hands = [
    "8C 9C KD",
    "3D 3H",
]
discard = "10C"
table = [
    "1 set 8H 8D 8S",
    "1 run 4C 5C 6C 7C",
]
moves = [
    "1 take",
]
',0);
CREATE INDEX pupils_by_class ON pupils (class);
CREATE INDEX tasks_by_class ON tasks (class);
CREATE INDEX attempts_by_task ON attempts (task);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',3);
INSERT INTO "sqlite_sequence" VALUES('tasks',11);
COMMIT;
