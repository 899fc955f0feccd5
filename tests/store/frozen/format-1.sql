BEGIN TRANSACTION;
CREATE TABLE books (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    -- The right to read the scorebook.
    read_id TEXT NOT NULL UNIQUE,
    -- Raised to replace the key, which locks the old one out.
    generation INTEGER NOT NULL DEFAULT 0,
    -- Known only to the page that last replaced the key, so that it can ask again if no reply came.
    receipt TEXT UNIQUE,
    -- The scorebook that the start-up QR code opens.
    is_host INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "books" VALUES('ryy45xjfs5cb2jn8','','36gfddkupqhqegrd',0,NULL,1);
INSERT INTO "books" VALUES('tdfddgecpjat8xf2','','qkudhyy4k5k444rn',0,NULL,0);
CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    version INTEGER NOT NULL,
    request_id TEXT,
    -- Tells a repeated request from a different one that reuses its id.
    fingerprint TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',1,NULL,NULL,'{"said":{"type":"dealer","seat":0},"deal":1,"seat":0,"awards":[],"at":1798184001.794,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',2,NULL,NULL,'{"said":{"type":"starter","card":"JH"},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"heels","items":[{"kind":"heels","cards":["JH"],"points":2}]}],"at":1798184001.796,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',3,NULL,NULL,'{"said":{"type":"play","card":"4"},"deal":1,"seat":1,"awards":[],"at":1798184001.798,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',4,NULL,NULL,'{"said":{"type":"play","card":"7"},"deal":1,"seat":0,"awards":[],"at":1798184001.8,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',5,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[],"at":1798184001.802,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',6,NULL,NULL,'{"said":{"type":"play","card":"8","claimed":0},"deal":1,"seat":0,"awards":[{"side":0,"points":0,"source":"play","items":[{"kind":"run","cards":["7","6","8"],"points":3}]}],"at":1798184001.803,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',7,NULL,NULL,'{"said":{"type":"muggins","seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":3,"source":"muggins","items":[]}],"at":1798184001.805,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',8,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[{"side":1,"points":2,"source":"play","items":[{"kind":"thirty_one","cards":["4","7","6","8","6"],"points":2}]}],"at":1798184001.807,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',9,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":1,"seat":0,"awards":[],"at":1798184001.808,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',10,NULL,NULL,'{"said":{"type":"play","card":"J"},"deal":1,"seat":1,"awards":[],"at":1798184001.81,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',11,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["K"],"points":1}]}],"at":1798184001.811,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',12,NULL,NULL,'{"said":{"type":"show","claimed":4},"deal":1,"seat":1,"awards":[{"side":1,"points":4,"source":"hand","items":[{"kind":"pair","cards":["6","6"],"points":2},{"kind":"pair","cards":["J","JH"],"points":2}]}],"hand":["4","6","6","J"],"at":1798184001.813,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',13,NULL,NULL,'{"said":{"type":"pass"},"deal":1,"seat":null,"awards":[],"at":1798184001.815,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',14,NULL,NULL,'{"said":{"type":"show","cards":["7C","8C","9C","KC"]},"deal":1,"seat":0,"awards":[{"side":0,"points":9,"source":"hand","items":[{"kind":"fifteen","cards":["7C","8C"],"points":2},{"kind":"run","cards":["7C","8C","9C"],"points":3},{"kind":"flush","cards":["7C","8C","9C","KC"],"points":4}]}],"hand":["7C","8C","9C","KC"],"at":1798184001.817,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',15,NULL,NULL,'{"said":{"type":"show","cards":["2","3","10","Q"],"of":"crib","flush":5},"deal":1,"seat":0,"awards":[{"side":0,"points":14,"source":"crib","items":[{"kind":"fifteen","cards":["2","3","10"],"points":2},{"kind":"fifteen","cards":["2","3","JH"],"points":2},{"kind":"fifteen","cards":["2","3","Q"],"points":2},{"kind":"run","cards":["10","JH","Q"],"points":3},{"kind":"flush","cards":["2","3","10","Q","JH"],"points":5}]}],"hand":["2","3","10","Q"],"at":1798184001.819,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',16,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":2,"seat":0,"awards":[],"at":1798184001.821,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',17,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":2,"seat":1,"awards":[],"at":1798184001.822,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',18,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":2,"seat":0,"awards":[],"at":1798184001.824,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',19,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":1,"awards":[],"at":1798184001.826,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',20,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798184001.828,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',21,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":2,"seat":1,"awards":[],"at":1798184001.83,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',22,NULL,NULL,'{"said":{"type":"play","card":"2"},"deal":2,"seat":0,"awards":[],"at":1798184001.831,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',23,NULL,NULL,'{"said":{"type":"next_deal"},"deal":2,"seat":null,"awards":[],"at":1798184001.833,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',24,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":3,"seat":1,"awards":[],"at":1798184001.834,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',25,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":3,"seat":0,"awards":[],"at":1798184001.836,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',26,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":3,"seat":1,"awards":[],"at":1798184001.837,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',27,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":0,"awards":[],"at":1798184001.839,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',28,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":1,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798184001.841,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',29,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":3,"seat":0,"awards":[],"at":1798184001.842,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',30,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":3,"seat":1,"awards":[],"at":1798184001.844,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',31,NULL,NULL,'{"said":{"type":"correct","rewind":28,"with":{"type":"penalty","seat":1,"points":2}},"deal":3,"seat":null,"awards":[],"at":1798184001.846,"device":"","rejudged":[{"id":31,"said":{"type":"penalty","seat":1,"points":2},"seat":1,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}]}]}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',32,NULL,NULL,'{"said":{"type":"show","points":8},"deal":3,"seat":1,"awards":[{"side":1,"points":8,"source":"hand","items":[]}],"at":1798184001.848,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',33,NULL,NULL,'{"said":{"type":"set_scores","scores":[115,80]},"deal":3,"seat":null,"awards":[],"at":1798184001.849,"device":""}');
INSERT INTO "entries" VALUES('4m7zhn73ruqzvsjz',34,'the winning score','872e3ae1e2baff1f','{"said":{"type":"peg","points":6,"seat":0},"deal":3,"seat":0,"awards":[{"side":0,"points":6,"source":"peg","items":[]}],"at":1798184001.851,"device":""}');
INSERT INTO "entries" VALUES('jsthweb2gf4gcq28',1,NULL,NULL,'{"said":{"type":"peg","points":5,"seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":5,"source":"peg","items":[]}],"at":1798184001.856,"device":""}');
INSERT INTO "entries" VALUES('jsthweb2gf4gcq28',2,NULL,NULL,'{"said":{"type":"concede","seat":0},"deal":1,"seat":0,"awards":[],"at":1798184001.857,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',1,NULL,NULL,'{"said":{"type":"peg","points":2,"seat":0},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"peg","items":[]}],"at":1798184001.862,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',2,NULL,NULL,'{"said":{"type":"peg","points":3,"side":1},"deal":1,"seat":null,"awards":[{"side":1,"points":3,"source":"peg","items":[]}],"at":1798184001.864,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',3,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":1,"awards":[],"at":1798184001.866,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',4,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":1,"seat":2,"awards":[],"at":1798184001.867,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',5,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":1,"seat":3,"awards":[],"at":1798184001.869,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',6,NULL,NULL,'{"said":{"type":"go","all":true},"deal":1,"seat":0,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798184001.87,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',7,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":0,"awards":[],"at":1798184001.872,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',8,NULL,NULL,'{"said":{"type":"correct","replace":5,"with":{"type":"play","card":"A"}},"deal":1,"seat":null,"awards":[],"at":1798184001.873,"device":"","rejudged":[{"id":5,"said":{"type":"play","card":"A"},"seat":3,"awards":[]},{"id":6,"said":{"type":"go","all":true},"misfit":"At 21 any card fits, so Ann has to play."}]}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',9,NULL,NULL,'{"said":{"type":"correct","before":2,"add":{"type":"peg","points":4,"seat":2}},"deal":1,"seat":null,"awards":[],"at":1798184001.875,"device":"","rejudged":[{"id":9,"said":{"type":"peg","points":4,"seat":2},"seat":2,"awards":[{"side":0,"points":4,"source":"peg","items":[]}]}]}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',10,NULL,NULL,'{"said":{"type":"correct","remove":1},"deal":1,"seat":null,"awards":[],"at":1798184001.877,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',11,NULL,NULL,'{"said":{"type":"penalty","seat":3,"points":2},"deal":1,"seat":3,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}],"at":1798184001.879,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',12,NULL,NULL,'{"said":{"type":"rename","seat":1,"name":"Zoë 🂡"},"deal":1,"seat":1,"awards":[],"at":1798184001.88,"device":""}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',13,NULL,NULL,'{"said":{"type":"undo"},"deal":1,"seat":null,"awards":[],"at":1798184001.882,"device":"","target":12}');
INSERT INTO "entries" VALUES('kqx9e4zqkwcddzzx',14,NULL,NULL,'{"said":{"type":"redo"},"deal":1,"seat":null,"awards":[],"at":1798184001.884,"device":"","target":12}');
INSERT INTO "entries" VALUES('qbg79rszb9nxdaja',1,NULL,NULL,'{"said":{"type":"abandon"},"deal":1,"seat":null,"awards":[],"at":1798184001.891,"device":""}');
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES matches (id),
    book_id TEXT NOT NULL REFERENCES books (id),
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    setup TEXT NOT NULL,
    -- What an export calls this game, on every machine, so that it is never imported twice.
    origin TEXT,
    -- When it was deleted. It is only hidden, so there is a way back.
    deleted REAL,
    -- Players renamed or merged in the scorebook since their names were logged.
    renamings TEXT NOT NULL DEFAULT '[]',
    -- The rest follows from the entries, and is kept so that lists replay nothing.
    version INTEGER NOT NULL,
    updated REAL NOT NULL,
    summary TEXT NOT NULL,
    over INTEGER NOT NULL
);
INSERT INTO "games" VALUES('4m7zhn73ruqzvsjz','ss29k2tj7w3tsc8h','ryy45xjfs5cb2jn8',1,1.79818400178923320769e+09,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',34,1.79818400185077571871e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [121, 80], "skunks": [0, 1], "ending": "won", "winner": 0}',1);
INSERT INTO "games" VALUES('jsthweb2gf4gcq28','ss29k2tj7w3tsc8h','ryy45xjfs5cb2jn8',2,1798184001.85359,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',2,1.79818400185733461385e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 5], "skunks": [0, 0], "ending": "conceded", "winner": 1}',1);
INSERT INTO "games" VALUES('kqx9e4zqkwcddzzx','e3ky4vfs4a2d7umj','ryy45xjfs5cb2jn8',1,1.79818400185994243622e+09,'{"log_format":1,"players":["Ann","Bob","Cy","李"],"first_dealer":0,"rules":{"format":"partners","sides":[[0,2],[1,3]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',14,1.79818400188418984412e+09,'{"players": ["Ann", "Zo\u00eb \ud83c\udca1", "Cy", "\u674e"], "sides": [[0, 2], [1, 3]], "target": 121, "scores": [6, 3], "skunks": [0, 0], "ending": null, "winner": null}',0);
INSERT INTO "games" VALUES('qbg79rszb9nxdaja','stfjfubpdd9tz6cm','tdfddgecpjat8xf2',1,1.79818400188865971565e+09,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"five-card","sides":[[0],[1]],"target":61,"hand_size":3,"head_start":3,"single_count":true,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79818400189084291458e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 61, "scores": [0, 3], "skunks": [0, 0], "ending": "abandoned", "winner": null}',1);
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    scale TEXT NOT NULL,
    first_to INTEGER,
    next_dealer TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES('ss29k2tj7w3tsc8h','ryy45xjfs5cb2jn8','acc',7,'alternate',0);
INSERT INTO "matches" VALUES('e3ky4vfs4a2d7umj','ryy45xjfs5cb2jn8','games',NULL,'loser',1);
INSERT INTO "matches" VALUES('stfjfubpdd9tz6cm','tdfddgecpjat8xf2','games',NULL,'loser',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    -- What every spelling of the name has in common.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    last_played REAL NOT NULL,
    UNIQUE (book_id, key)
);
INSERT INTO "players" VALUES(1,'ryy45xjfs5cb2jn8','ann','Ann',1.79818400185994243622e+09);
INSERT INTO "players" VALUES(2,'ryy45xjfs5cb2jn8','bob','Bob',1.79818400185994243622e+09);
INSERT INTO "players" VALUES(3,'ryy45xjfs5cb2jn8','cy','Cy',1.79818400185994243622e+09);
INSERT INTO "players" VALUES(4,'ryy45xjfs5cb2jn8','李','李',1.79818400185994243622e+09);
INSERT INTO "players" VALUES(5,'ryy45xjfs5cb2jn8','zoë 🂡','Zoë 🂡',1.79818400185994243622e+09);
INSERT INTO "players" VALUES(6,'tdfddgecpjat8xf2','ann','Ann',1.79818400188865971565e+09);
INSERT INTO "players" VALUES(7,'tdfddgecpjat8xf2','bob','Bob',1.79818400188865971565e+09);
CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL REFERENCES games (id),
    seat INTEGER NOT NULL,
    -- 0 once an entry has given the seat another name. Undo can bring this one back.
    present INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,'4m7zhn73ruqzvsjz',0,1);
INSERT INTO "seats" VALUES(2,'4m7zhn73ruqzvsjz',1,1);
INSERT INTO "seats" VALUES(1,'jsthweb2gf4gcq28',0,1);
INSERT INTO "seats" VALUES(2,'jsthweb2gf4gcq28',1,1);
INSERT INTO "seats" VALUES(2,'kqx9e4zqkwcddzzx',1,0);
INSERT INTO "seats" VALUES(1,'kqx9e4zqkwcddzzx',0,1);
INSERT INTO "seats" VALUES(3,'kqx9e4zqkwcddzzx',2,1);
INSERT INTO "seats" VALUES(4,'kqx9e4zqkwcddzzx',3,1);
INSERT INTO "seats" VALUES(5,'kqx9e4zqkwcddzzx',1,1);
INSERT INTO "seats" VALUES(6,'qbg79rszb9nxdaja',0,1);
INSERT INTO "seats" VALUES(7,'qbg79rszb9nxdaja',1,1);
CREATE TABLE secret (value BLOB NOT NULL);
INSERT INTO "secret" VALUES(X'6D3E50C13230F5C0889DD1AEA97A5D1B71FF4DA6DAD99813C91BE3C07A3541BD');
CREATE TABLE tallies (
    game_id TEXT PRIMARY KEY REFERENCES games (id),
    version INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX one_host ON books (is_host) WHERE is_host;
CREATE INDEX matches_of_book ON matches (book_id);
CREATE UNIQUE INDEX games_of_match ON games (match_id, number) WHERE deleted IS NULL;
CREATE INDEX games_of_book ON games (book_id, over DESC, started) WHERE deleted IS NULL;
CREATE INDEX games_deleted ON games (book_id, deleted) WHERE deleted IS NOT NULL;
CREATE INDEX games_finished ON games (book_id, over, updated) WHERE over = 1;
CREATE UNIQUE INDEX games_by_origin ON games (book_id, origin) WHERE origin IS NOT NULL;
CREATE UNIQUE INDEX entries_by_request ON entries (game_id, request_id) WHERE request_id IS NOT NULL;
CREATE INDEX seats_of_game ON seats (game_id, present);
COMMIT;
PRAGMA user_version = 1;
