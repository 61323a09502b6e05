-- Class records as version 2 wrote them. Every later version must open them whole.
PRAGMA application_id = 1413567304;
PRAGMA user_version = 2;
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
INSERT INTO "attempts" VALUES(1,1,100014,'2 play AC',0,'t.follow','format = 1
game = "twenty-nine"
seed = 2764198696765382943
dealer = 4
sixes = [
    0,
    0,
]
hands = [
    "JH 9H JS 8H QS KS 7H 9D",
    "10C AC QC 7C 10H QD QH KH",
    "KD 7D 10S KC JC 8S 8C 7S",
    "AH AS 9C JD 8D 10D AD 9S",
]
moves = [
    "1 bid 16",
    "2 bid 17",
    "3 pass",
    "4 pass",
    "1 bid 18",
    "2 pass",
    "1 trump H",
    "2 pass",
    "4 double",
    "1 pass",
    "2 pass",
    "3 pass",
    "4 pass",
    "1 play JH",
]

[options]
',14);
INSERT INTO "attempts" VALUES(1,1,100018,'2 play KH',1,'t.follow','',0);
INSERT INTO "attempts" VALUES(2,1,100029,'1 play 9D',1,'t.follow','',0);
CREATE TABLE classes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            key_hash TEXT NOT NULL UNIQUE,
            code TEXT NOT NULL UNIQUE,
            is_open INTEGER NOT NULL DEFAULT 1,
            question INTEGER REFERENCES tasks ON DELETE SET NULL
        );
INSERT INTO "classes" VALUES(1,'Five','59c3a0a97acad402fbfbb7163053aa14683bb84c6ceac00ab9c71ed36f42df99','292929',1,NULL);
CREATE TABLE hands (
            at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            match TEXT NOT NULL,
            PRIMARY KEY (at, number)
        );
INSERT INTO "hands" VALUES(1,1,'{"format":1,"deal":{"seed":2764198696765382943,"dealer":4,"sixes":[0,0],"options":{}},"moves":["1 bid 16","2 bid 17","3 pass","4 pass","1 bid 18","2 pass","1 trump H","2 pass","4 double","1 pass","2 pass","3 pass","4 pass","1 play JH","2 play QH","3 play 10S","4 play AH","1 play 9H","2 play KH","3 play 7D","4 ask","4 play 8D","1 play JS","2 play 10H","3 play 7S","4 play AS","2 play QD","3 play KD","4 play 10D","1 play 9D","1 play QS","2 play 7C","3 play 8S","4 play 9S","4 play JD","1 play 7H","2 play QC","3 play KC","1 play KS","2 play 10C","3 play 8C","4 play 9C","1 play 8H","2 play AC","3 play JC","4 play AD"],"level":"beginner","helps":["memory"],"entries":[],"automatic":[2,3,8,11,12,15,16,19,20,21,24,25,27,28,32,33,34,37,40,41,44,45]}');
INSERT INTO "hands" VALUES(1,2,'{"format":1,"deal":{"seed":6717836252070178996,"dealer":1,"sixes":[-2,0],"options":{}},"moves":["2 pass","3 pass","4 bid 16"],"level":"beginner","helps":["memory"],"entries":[[-2,0]],"automatic":[1,2]}');
INSERT INTO "hands" VALUES(2,1,'{"format":1,"deal":{"seed":1540736162193874431,"round":1,"dealer":4,"totals":[0,0,0,0],"options":{},"players":4},"moves":["1 take","1 discard 10D","2 draw"],"level":"beginner","helps":["memory"],"entries":[],"said":["4 claim"]}');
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
INSERT INTO "pupils" VALUES(1,1,'P0',1,'9d9a55bf1c55c96dd70fe9a75d8627c88df93fea5003ae4b5f494b179c59be28',NULL,NULL,'{"drafts":{},"format":1,"kind":"tasher-pathshala-progress","lessons":{},"mistakes":{},"puzzles":{},"rules":{},"sheets":{},"tests":{}}');
INSERT INTO "pupils" VALUES(2,1,'P1',1,'9d0cacc19266313fbc5da44dd0c4dbbb9ca8279544896b17ae2d860c0dd4ed2f',NULL,NULL,'{"drafts":{},"format":1,"kind":"tasher-pathshala-progress","lessons":{},"mistakes":{},"puzzles":{},"rules":{},"sheets":{},"tests":{}}');
CREATE TABLE seats (
            at INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            token_hash TEXT,
            pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
            is_host INTEGER NOT NULL DEFAULT 0,
            is_away INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (at, seat)
        );
INSERT INTO "seats" VALUES(1,1,'P1',NULL,2,0,0);
INSERT INTO "seats" VALUES(1,2,'P0',NULL,1,0,0);
INSERT INTO "seats" VALUES(2,1,'Rina','9d9a55bf1c55c96dd70fe9a75d8627c88df93fea5003ae4b5f494b179c59be28',NULL,1,0);
INSERT INTO "seats" VALUES(2,2,'Karim','e09a803e8c634b327d418ef21bdd41976044fcecfc0a88905afd96437d0bf6c2',NULL,0,0);
INSERT INTO "seats" VALUES(2,3,'মিতা','01cbaea01e03e90be1e78ca6b75194052b5a4b52c68de041a96058e03ce89a36',NULL,0,1);
INSERT INTO "seats" VALUES(2,4,'Joy','34ebc70823b2270c0e19e8e08b700c99cac90acb84d7800093ff7e24ce2fa5c0',NULL,0,0);
CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            code TEXT UNIQUE,
            task INTEGER REFERENCES tasks ON DELETE CASCADE,
            number INTEGER NOT NULL,
            hand INTEGER NOT NULL,
            finished INTEGER NOT NULL DEFAULT 0,
            votes TEXT NOT NULL DEFAULT '{}',
            used_at INTEGER NOT NULL
        );
INSERT INTO "tables" VALUES(1,'twenty-nine',NULL,1,1,2,1,'{"ready": [], "undoing": [], "undo_was_refused": false}',1798760562);
INSERT INTO "tables" VALUES(2,'continental','123456',NULL,123456,1,0,'{"ready": [], "undoing": [2], "undo_was_refused": false}',1798760562);
CREATE TABLE tasks (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            kind TEXT NOT NULL,
            body TEXT NOT NULL,
            is_closed INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "tasks" VALUES(1,1,'tables','[2764198696765382943, 6717836252070178996]',0);
CREATE INDEX pupils_by_class ON pupils (class);
CREATE INDEX tasks_by_class ON tasks (class);
CREATE INDEX attempts_by_task ON attempts (task);
CREATE INDEX tables_by_task ON tables (task);
CREATE INDEX seats_by_token ON seats (token_hash);
CREATE INDEX seats_by_pupil ON seats (pupil);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
INSERT INTO "sqlite_sequence" VALUES('tasks',1);
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
