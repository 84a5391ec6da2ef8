BEGIN TRANSACTION;
CREATE TABLE analyzed_games (game_id TEXT NOT NULL PRIMARY KEY) STRICT;
INSERT INTO "analyzed_games" VALUES('g1');
CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    original_id TEXT NOT NULL,
    match_id TEXT NOT NULL,
    left_player INTEGER NOT NULL,
    right_player INTEGER NOT NULL,
    pair_key INTEGER NOT NULL,
    outcome INTEGER NOT NULL CHECK (outcome BETWEEN 0 AND 3),
    started_at INTEGER NOT NULL,
    played_at REAL NOT NULL CHECK (played_at BETWEEN 0 AND 250000000000),
    played_on INTEGER NOT NULL CHECK (played_on BETWEEN 1 AND 3652059),
    is_counted INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    is_removed INTEGER NOT NULL,
    record TEXT NOT NULL,
    room_id TEXT NOT NULL
) STRICT;
INSERT INTO "games" VALUES('g1','g0','m1',11,12,13,3,1800000004,1800000005.5,739996,1,0,1,'@c2
','attic');
CREATE TABLE legacy_imports (signature TEXT NOT NULL PRIMARY KEY) STRICT;
CREATE TABLE matches (
    id TEXT NOT NULL PRIMARY KEY,
    setup TEXT NOT NULL,
    left_run_start INTEGER NOT NULL,
    right_run_start INTEGER NOT NULL,
    left_last_name TEXT NOT NULL,
    right_last_name TEXT NOT NULL,
    modified_at REAL NOT NULL
) STRICT;
INSERT INTO "matches" VALUES('m1','left: Zoë
score: 2-1
',2,1,'Zoë','Joe',1800000006.5);
CREATE TABLE mistakes (
    game_id TEXT NOT NULL,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    move_index INTEGER NOT NULL,
    puzzle_text TEXT NOT NULL,
    played_move TEXT NOT NULL,
    solutions TEXT NOT NULL CHECK (solutions != ''),
    drawing_moves TEXT NOT NULL,
    is_won INTEGER NOT NULL,
    consequence_turns INTEGER NOT NULL,
    PRIMARY KEY (game_id, move_index)
) STRICT;
INSERT INTO "mistakes" VALUES('g1',1,7,'....../....../..ooo. c3,d2 a1,b1,c2 R','d2d1/b1b2','d2d1/b1c1','d2d3/c2b2',1,3);
CREATE TABLE people (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    portrait TEXT NOT NULL,
    is_young INTEGER NOT NULL,
    original_name TEXT NOT NULL,
    removed_at REAL,
    modified_at REAL NOT NULL
) STRICT;
INSERT INTO "people" VALUES('a1','Zoë','owl',1,'Zoe',1800000001.5,1800000002.5);
CREATE TABLE players (
    key INTEGER PRIMARY KEY,
    person_id TEXT NOT NULL,
    name TEXT NOT NULL,
    level INTEGER NOT NULL CHECK (level BETWEEN 0 AND 4),
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    is_local INTEGER NOT NULL
) STRICT;
INSERT INTO "players" VALUES(11,'a1','Zoë',2,1,0);
CREATE TABLE preferences (
    person_id TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    modified_at REAL NOT NULL,
    PRIMARY KEY (person_id, name)
) STRICT;
INSERT INTO "preferences" VALUES('a1','read_aloud','yes',1800000003.5);
CREATE TABLE results (
    id TEXT NOT NULL PRIMARY KEY,
    person_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    question_count INTEGER CHECK (question_count BETWEEN 0 AND 1000000000),
    quantity INTEGER NOT NULL CHECK (quantity BETWEEN 1 AND 1000000000),
    is_cleared INTEGER NOT NULL,
    day INTEGER NOT NULL CHECK (day BETWEEN 0 AND 3652059)
) STRICT;
INSERT INTO "results" VALUES('r0','a1','win','1',9,2,1,739997);
INSERT INTO "results" VALUES('r1','a1','ladder_win','1',9,2,1,739997);
INSERT INTO "results" VALUES('r2','a1','ladder_draw','1',9,2,1,739997);
INSERT INTO "results" VALUES('r3','a1','puzzle_star','1',9,2,1,739997);
INSERT INTO "results" VALUES('r4','a1','puzzle_candy','1',9,2,1,739997);
INSERT INTO "results" VALUES('r5','a1','hunt_won','1',9,2,1,739997);
INSERT INTO "results" VALUES('r6','a1','hunt_lost','1',9,2,1,739997);
INSERT INTO "results" VALUES('r7','a1','evening_won','1',9,2,1,739997);
INSERT INTO "results" VALUES('r8','a1','tutorial_step','1',9,2,1,739997);
INSERT INTO "results" VALUES('r9','a1','tutorial','1',9,2,1,739997);
INSERT INTO "results" VALUES('r10','a1','lesson','1',9,2,1,739997);
INSERT INTO "results" VALUES('r11','a1','room_win','1',9,2,1,739997);
INSERT INTO "results" VALUES('r12','a1','room_draw','1',9,2,1,739997);
INSERT INTO "results" VALUES('r13','a1','room_head_start_pass','1',9,2,1,739997);
INSERT INTO "results" VALUES('r14','a1','room_loss','1',9,2,1,739997);
INSERT INTO "results" VALUES('r15','a1','own_puzzle_solved','1',9,2,1,739997);
INSERT INTO "results" VALUES('r16','a1','own_puzzle_missed','1',9,2,1,739997);
INSERT INTO "results" VALUES('r17','a1','door','1',9,2,1,739997);
CREATE INDEX results_by_person ON results (person_id);
CREATE INDEX wins_by_loser ON results (subject) WHERE kind = 'win';
CREATE INDEX games_by_date ON games (is_removed, played_at, left_player, right_player, outcome, played_on);
CREATE INDEX games_by_pair ON games (is_removed, is_ranked, pair_key, left_player, right_player, outcome, played_on);
CREATE INDEX games_by_match ON games (match_id, original_id, outcome);
CREATE INDEX matches_by_date ON matches (modified_at);
COMMIT;
PRAGMA application_id = 1195922260;
PRAGMA user_version = 1;
