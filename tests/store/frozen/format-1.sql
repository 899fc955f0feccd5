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
INSERT INTO "books" VALUES('mywvyd6bu2gxgfd7','','8z98ybf9cqnmmncu',0,NULL,1);
INSERT INTO "books" VALUES('8qu3vdc823cb3g47','','aqnf5m69jdjxdmtd',0,NULL,0);
CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    version INTEGER NOT NULL,
    request_id TEXT,
    -- Tells a repeated request from a different one that reuses its id.
    fingerprint TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',1,NULL,NULL,'{"said":{"type":"peg","points":2,"seat":0},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"peg","items":[]}],"at":1798183651.206,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',2,NULL,NULL,'{"said":{"type":"peg","points":3,"side":1},"deal":1,"seat":null,"awards":[{"side":1,"points":3,"source":"peg","items":[]}],"at":1798183651.215,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',3,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":1,"awards":[],"at":1798183651.22,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',4,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":1,"seat":2,"awards":[],"at":1798183651.226,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',5,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":1,"seat":3,"awards":[],"at":1798183651.23,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',6,NULL,NULL,'{"said":{"type":"go","all":true},"deal":1,"seat":0,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798183651.236,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',7,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":0,"awards":[],"at":1798183651.241,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',8,NULL,NULL,'{"said":{"type":"correct","replace":5,"with":{"type":"play","card":"A"}},"deal":1,"seat":null,"awards":[],"at":1798183651.247,"device":"","rejudged":[{"id":5,"said":{"type":"play","card":"A"},"seat":3,"awards":[]},{"id":6,"said":{"type":"go","all":true},"misfit":"At 21 any card fits, so Ann has to play."}]}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',9,NULL,NULL,'{"said":{"type":"correct","before":2,"add":{"type":"peg","points":4,"seat":2}},"deal":1,"seat":null,"awards":[],"at":1798183651.251,"device":"","rejudged":[{"id":9,"said":{"type":"peg","points":4,"seat":2},"seat":2,"awards":[{"side":0,"points":4,"source":"peg","items":[]}]}]}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',10,NULL,NULL,'{"said":{"type":"correct","remove":1},"deal":1,"seat":null,"awards":[],"at":1798183651.258,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',11,NULL,NULL,'{"said":{"type":"penalty","seat":3,"points":2},"deal":1,"seat":3,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}],"at":1798183651.266,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',12,NULL,NULL,'{"said":{"type":"rename","seat":1,"name":"Zoë 🂡"},"deal":1,"seat":1,"awards":[],"at":1798183651.269,"device":""}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',13,NULL,NULL,'{"said":{"type":"undo"},"deal":1,"seat":null,"awards":[],"at":1798183651.273,"device":"","target":12}');
INSERT INTO "entries" VALUES('65fqv6k7yqrunznw',14,NULL,NULL,'{"said":{"type":"redo"},"deal":1,"seat":null,"awards":[],"at":1798183651.277,"device":"","target":12}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',1,NULL,NULL,'{"said":{"type":"dealer","seat":0},"deal":1,"seat":0,"awards":[],"at":1798183651.014,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',2,NULL,NULL,'{"said":{"type":"starter","card":"JH"},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"heels","items":[{"kind":"heels","cards":["JH"],"points":2}]}],"at":1798183651.021,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',3,NULL,NULL,'{"said":{"type":"play","card":"4"},"deal":1,"seat":1,"awards":[],"at":1798183651.03,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',4,NULL,NULL,'{"said":{"type":"play","card":"7"},"deal":1,"seat":0,"awards":[],"at":1798183651.034,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',5,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[],"at":1798183651.041,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',6,NULL,NULL,'{"said":{"type":"play","card":"8","claimed":0},"deal":1,"seat":0,"awards":[{"side":0,"points":0,"source":"play","items":[{"kind":"run","cards":["7","6","8"],"points":3}]}],"at":1798183651.047,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',7,NULL,NULL,'{"said":{"type":"muggins","seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":3,"source":"muggins","items":[]}],"at":1798183651.052,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',8,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[{"side":1,"points":2,"source":"play","items":[{"kind":"thirty_one","cards":["4","7","6","8","6"],"points":2}]}],"at":1798183651.054,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',9,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":1,"seat":0,"awards":[],"at":1798183651.059,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',10,NULL,NULL,'{"said":{"type":"play","card":"J"},"deal":1,"seat":1,"awards":[],"at":1798183651.064,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',11,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["K"],"points":1}]}],"at":1798183651.069,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',12,NULL,NULL,'{"said":{"type":"show","claimed":4},"deal":1,"seat":1,"awards":[{"side":1,"points":4,"source":"hand","items":[{"kind":"pair","cards":["6","6"],"points":2},{"kind":"pair","cards":["J","JH"],"points":2}]}],"hand":["4","6","6","J"],"at":1798183651.074,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',13,NULL,NULL,'{"said":{"type":"pass"},"deal":1,"seat":null,"awards":[],"at":1798183651.081,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',14,NULL,NULL,'{"said":{"type":"show","cards":["7C","8C","9C","KC"]},"deal":1,"seat":0,"awards":[{"side":0,"points":9,"source":"hand","items":[{"kind":"fifteen","cards":["7C","8C"],"points":2},{"kind":"run","cards":["7C","8C","9C"],"points":3},{"kind":"flush","cards":["7C","8C","9C","KC"],"points":4}]}],"hand":["7C","8C","9C","KC"],"at":1798183651.083,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',15,NULL,NULL,'{"said":{"type":"show","cards":["2","3","10","Q"],"of":"crib","flush":5},"deal":1,"seat":0,"awards":[{"side":0,"points":14,"source":"crib","items":[{"kind":"fifteen","cards":["2","3","10"],"points":2},{"kind":"fifteen","cards":["2","3","JH"],"points":2},{"kind":"fifteen","cards":["2","3","Q"],"points":2},{"kind":"run","cards":["10","JH","Q"],"points":3},{"kind":"flush","cards":["2","3","10","Q","JH"],"points":5}]}],"hand":["2","3","10","Q"],"at":1798183651.089,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',16,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":2,"seat":0,"awards":[],"at":1798183651.095,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',17,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":2,"seat":1,"awards":[],"at":1798183651.098,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',18,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":2,"seat":0,"awards":[],"at":1798183651.101,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',19,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":1,"awards":[],"at":1798183651.105,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',20,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798183651.11,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',21,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":2,"seat":1,"awards":[],"at":1798183651.12,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',22,NULL,NULL,'{"said":{"type":"play","card":"2"},"deal":2,"seat":0,"awards":[],"at":1798183651.122,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',23,NULL,NULL,'{"said":{"type":"next_deal"},"deal":2,"seat":null,"awards":[],"at":1798183651.126,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',24,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":3,"seat":1,"awards":[],"at":1798183651.131,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',25,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":3,"seat":0,"awards":[],"at":1798183651.136,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',26,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":3,"seat":1,"awards":[],"at":1798183651.14,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',27,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":0,"awards":[],"at":1798183651.144,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',28,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":1,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798183651.149,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',29,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":3,"seat":0,"awards":[],"at":1798183651.153,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',30,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":3,"seat":1,"awards":[],"at":1798183651.159,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',31,NULL,NULL,'{"said":{"type":"correct","rewind":28,"with":{"type":"penalty","seat":1,"points":2}},"deal":3,"seat":null,"awards":[],"at":1798183651.162,"device":"","rejudged":[{"id":31,"said":{"type":"penalty","seat":1,"points":2},"seat":1,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}]}]}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',32,NULL,NULL,'{"said":{"type":"show","points":8},"deal":3,"seat":1,"awards":[{"side":1,"points":8,"source":"hand","items":[]}],"at":1798183651.168,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',33,NULL,NULL,'{"said":{"type":"set_scores","scores":[115,80]},"deal":3,"seat":null,"awards":[],"at":1798183651.17,"device":""}');
INSERT INTO "entries" VALUES('7jb8n99p7n9uuacb',34,'the winning score','872e3ae1e2baff1f','{"said":{"type":"peg","points":6,"seat":0},"deal":3,"seat":0,"awards":[{"side":0,"points":6,"source":"peg","items":[]}],"at":1798183651.175,"device":""}');
INSERT INTO "entries" VALUES('vz7cytpdk3s74ha3',1,NULL,NULL,'{"said":{"type":"peg","points":5,"seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":5,"source":"peg","items":[]}],"at":1798183651.189,"device":""}');
INSERT INTO "entries" VALUES('vz7cytpdk3s74ha3',2,NULL,NULL,'{"said":{"type":"concede","seat":0},"deal":1,"seat":0,"awards":[],"at":1798183651.194,"device":""}');
INSERT INTO "entries" VALUES('wj332qfwkqhrbymy',1,NULL,NULL,'{"said":{"type":"abandon"},"deal":1,"seat":null,"awards":[],"at":1798183651.295,"device":""}');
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
INSERT INTO "games" VALUES('7jb8n99p7n9uuacb','fthr83srh9rwbbeh','mywvyd6bu2gxgfd7',1,1.79818365100928330424e+09,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',34,1.79818365117500591271e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [121, 80], "skunks": [0, 1], "ending": "won", "winner": 0}',1);
INSERT INTO "games" VALUES('vz7cytpdk3s74ha3','fthr83srh9rwbbeh','mywvyd6bu2gxgfd7',2,1.79818365118182444577e+09,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',2,1.7981836511937975883e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 5], "skunks": [0, 0], "ending": "conceded", "winner": 1}',1);
INSERT INTO "games" VALUES('65fqv6k7yqrunznw','kjv55exnx9exh5ww','mywvyd6bu2gxgfd7',1,1.79818365120232653616e+09,'{"log_format":1,"players":["Ann","Bob","Cy","李"],"first_dealer":0,"rules":{"format":"partners","sides":[[0,2],[1,3]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',14,1.79818365127743506424e+09,'{"players": ["Ann", "Zo\u00eb \ud83c\udca1", "Cy", "\u674e"], "sides": [[0, 2], [1, 3]], "target": 121, "scores": [6, 3], "skunks": [0, 0], "ending": null, "winner": null}',0);
INSERT INTO "games" VALUES('wj332qfwkqhrbymy','sa3jthhp4dnk9e9d','8qu3vdc823cb3g47',1,1.79818365128923344608e+09,'{"log_format":1,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"five-card","sides":[[0],[1]],"target":61,"hand_size":3,"head_start":3,"single_count":true,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79818365129513835906e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 61, "scores": [0, 3], "skunks": [0, 0], "ending": "abandoned", "winner": null}',1);
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    scale TEXT NOT NULL,
    first_to INTEGER,
    next_dealer TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES('fthr83srh9rwbbeh','mywvyd6bu2gxgfd7','acc',7,'alternate',0);
INSERT INTO "matches" VALUES('kjv55exnx9exh5ww','mywvyd6bu2gxgfd7','games',NULL,'loser',1);
INSERT INTO "matches" VALUES('sa3jthhp4dnk9e9d','8qu3vdc823cb3g47','games',NULL,'loser',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    -- What every spelling of the name has in common.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    last_played REAL NOT NULL,
    UNIQUE (book_id, key)
);
INSERT INTO "players" VALUES(1,'mywvyd6bu2gxgfd7','ann','Ann',1.79818365120232653616e+09);
INSERT INTO "players" VALUES(2,'mywvyd6bu2gxgfd7','bob','Bob',1.79818365120232653616e+09);
INSERT INTO "players" VALUES(3,'mywvyd6bu2gxgfd7','cy','Cy',1.79818365120232653616e+09);
INSERT INTO "players" VALUES(4,'mywvyd6bu2gxgfd7','李','李',1.79818365120232653616e+09);
INSERT INTO "players" VALUES(5,'mywvyd6bu2gxgfd7','zoë 🂡','Zoë 🂡',1.79818365120232653616e+09);
INSERT INTO "players" VALUES(6,'8qu3vdc823cb3g47','ann','Ann',1.79818365128923344608e+09);
INSERT INTO "players" VALUES(7,'8qu3vdc823cb3g47','bob','Bob',1.79818365128923344608e+09);
CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL REFERENCES games (id),
    seat INTEGER NOT NULL,
    -- 0 once an entry has given the seat another name. Undo can bring this one back.
    present INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(2,'65fqv6k7yqrunznw',1,0);
INSERT INTO "seats" VALUES(1,'65fqv6k7yqrunznw',0,1);
INSERT INTO "seats" VALUES(3,'65fqv6k7yqrunznw',2,1);
INSERT INTO "seats" VALUES(4,'65fqv6k7yqrunznw',3,1);
INSERT INTO "seats" VALUES(5,'65fqv6k7yqrunznw',1,1);
INSERT INTO "seats" VALUES(1,'7jb8n99p7n9uuacb',0,1);
INSERT INTO "seats" VALUES(2,'7jb8n99p7n9uuacb',1,1);
INSERT INTO "seats" VALUES(1,'vz7cytpdk3s74ha3',0,1);
INSERT INTO "seats" VALUES(2,'vz7cytpdk3s74ha3',1,1);
INSERT INTO "seats" VALUES(6,'wj332qfwkqhrbymy',0,1);
INSERT INTO "seats" VALUES(7,'wj332qfwkqhrbymy',1,1);
CREATE TABLE secret (value BLOB NOT NULL);
INSERT INTO "secret" VALUES(X'DE3941F3C6152DF2AC51E5456ED3D8DBC804AC1226845A60936C6613AF96B767');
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
