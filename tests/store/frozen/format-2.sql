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
INSERT INTO "books" VALUES('8d6qhafmrswkc2jj','','spy7mfjhmd3y6sdc',0,NULL,1);
INSERT INTO "books" VALUES('wpe2dx3zzrw2ndyj','','92gqk8ug63uj7aqg',0,NULL,0);
CREATE TABLE entries (
    game_id TEXT NOT NULL REFERENCES games (id),
    version INTEGER NOT NULL,
    request_id TEXT,
    -- Tells a repeated request from a different one that reuses its id.
    fingerprint TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, version)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES('2trkh3zz8aushez3',1,NULL,NULL,'{"said":{"type":"abandon"},"deal":1,"seat":null,"awards":[],"at":1798214011.577,"device":""}');
INSERT INTO "entries" VALUES('6sx6fk8a7rc7w3et',1,NULL,NULL,'{"said":{"type":"peg","points":5,"seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":5,"source":"peg","items":[]}],"at":1798214011.453,"device":""}');
INSERT INTO "entries" VALUES('6sx6fk8a7rc7w3et',2,NULL,NULL,'{"said":{"type":"concede","seat":0},"deal":1,"seat":0,"awards":[],"at":1798214011.461,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',1,NULL,NULL,'{"said":{"type":"dealer","seat":0},"deal":1,"seat":0,"awards":[],"at":1798214011.335,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',2,NULL,NULL,'{"said":{"type":"starter","card":"JH"},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"heels","items":[{"kind":"heels","cards":["JH"],"points":2}]}],"at":1798214011.34,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',3,NULL,NULL,'{"said":{"type":"play","card":"4"},"deal":1,"seat":1,"awards":[],"at":1798214011.344,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',4,NULL,NULL,'{"said":{"type":"play","card":"7"},"deal":1,"seat":0,"awards":[],"at":1798214011.347,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',5,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[],"at":1798214011.349,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',6,NULL,NULL,'{"said":{"type":"play","card":"8","claimed":0},"deal":1,"seat":0,"awards":[{"side":0,"points":0,"source":"play","items":[{"kind":"run","cards":["7","6","8"],"points":3}]}],"at":1798214011.352,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',7,NULL,NULL,'{"said":{"type":"muggins","seat":1},"deal":1,"seat":1,"awards":[{"side":1,"points":3,"source":"muggins","items":[]}],"at":1798214011.355,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',8,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":1,"awards":[{"side":1,"points":2,"source":"play","items":[{"kind":"thirty_one","cards":["4","7","6","8","6"],"points":2}]}],"at":1798214011.36,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',9,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":1,"seat":0,"awards":[],"at":1798214011.364,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',10,NULL,NULL,'{"said":{"type":"play","card":"J"},"deal":1,"seat":1,"awards":[],"at":1798214011.368,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',11,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["K"],"points":1}]}],"at":1798214011.371,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',12,NULL,NULL,'{"said":{"type":"show","claimed":4},"deal":1,"seat":1,"awards":[{"side":1,"points":4,"source":"hand","items":[{"kind":"pair","cards":["6","6"],"points":2},{"kind":"pair","cards":["J","JH"],"points":2}]}],"hand":["4","6","6","J"],"at":1798214011.373,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',13,NULL,NULL,'{"said":{"type":"pass"},"deal":1,"seat":null,"awards":[],"at":1798214011.376,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',14,NULL,NULL,'{"said":{"type":"show","cards":["7C","8C","9C","KC"]},"deal":1,"seat":0,"awards":[{"side":0,"points":9,"source":"hand","items":[{"kind":"fifteen","cards":["7C","8C"],"points":2},{"kind":"run","cards":["7C","8C","9C"],"points":3},{"kind":"flush","cards":["7C","8C","9C","KC"],"points":4}]}],"hand":["7C","8C","9C","KC"],"at":1798214011.379,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',15,NULL,NULL,'{"said":{"type":"show","cards":["2","3","10","Q"],"of":"crib","flush":5},"deal":1,"seat":0,"awards":[{"side":0,"points":14,"source":"crib","items":[{"kind":"fifteen","cards":["2","3","10"],"points":2},{"kind":"fifteen","cards":["2","3","JH"],"points":2},{"kind":"fifteen","cards":["2","3","Q"],"points":2},{"kind":"run","cards":["10","JH","Q"],"points":3},{"kind":"flush","cards":["2","3","10","Q","JH"],"points":5}]}],"hand":["2","3","10","Q"],"at":1798214011.382,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',16,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":2,"seat":0,"awards":[],"at":1798214011.386,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',17,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":2,"seat":1,"awards":[],"at":1798214011.391,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',18,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":2,"seat":0,"awards":[],"at":1798214011.396,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',19,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":1,"awards":[],"at":1798214011.401,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',20,NULL,NULL,'{"said":{"type":"go","all":false},"deal":2,"seat":0,"awards":[{"side":0,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798214011.404,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',21,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":2,"seat":1,"awards":[],"at":1798214011.406,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',22,NULL,NULL,'{"said":{"type":"play","card":"2"},"deal":2,"seat":0,"awards":[],"at":1798214011.408,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',23,NULL,NULL,'{"said":{"type":"next_deal"},"deal":2,"seat":null,"awards":[],"at":1798214011.411,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',24,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":3,"seat":1,"awards":[],"at":1798214011.415,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',25,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":3,"seat":0,"awards":[],"at":1798214011.417,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',26,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":3,"seat":1,"awards":[],"at":1798214011.418,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',27,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":0,"awards":[],"at":1798214011.42,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',28,NULL,NULL,'{"said":{"type":"go","all":false},"deal":3,"seat":1,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798214011.422,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',29,NULL,NULL,'{"said":{"type":"play","card":"9"},"deal":3,"seat":0,"awards":[],"at":1798214011.425,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',30,NULL,NULL,'{"said":{"type":"play","card":"A"},"deal":3,"seat":1,"awards":[],"at":1798214011.428,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',31,NULL,NULL,'{"said":{"type":"correct","rewind":28,"with":{"type":"penalty","seat":1,"points":2}},"deal":3,"seat":null,"awards":[],"at":1798214011.432,"device":"","rejudged":[{"id":31,"said":{"type":"penalty","seat":1,"points":2},"seat":1,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}]}]}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',32,NULL,NULL,'{"said":{"type":"show","points":8},"deal":3,"seat":1,"awards":[{"side":1,"points":8,"source":"hand","items":[]}],"at":1798214011.435,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',33,NULL,NULL,'{"said":{"type":"set_scores","scores":[115,80]},"deal":3,"seat":null,"awards":[],"at":1798214011.437,"device":""}');
INSERT INTO "entries" VALUES('c5gu9pvup2bfcrrg',34,'the winning score','872e3ae1e2baff1f','{"said":{"type":"peg","points":6,"seat":0},"deal":3,"seat":0,"awards":[{"side":0,"points":6,"source":"peg","items":[]}],"at":1798214011.44,"device":""}');
INSERT INTO "entries" VALUES('p8vdz6nbgbuy8na4',1,NULL,NULL,'{"said":{"type":"win","side":1},"deal":1,"seat":null,"awards":[],"at":1798214011.592,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',1,NULL,NULL,'{"said":{"type":"peg","points":2,"seat":0},"deal":1,"seat":0,"awards":[{"side":0,"points":2,"source":"peg","items":[]}],"at":1798214011.478,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',2,NULL,NULL,'{"said":{"type":"peg","points":3,"side":1},"deal":1,"seat":null,"awards":[{"side":1,"points":3,"source":"peg","items":[]}],"at":1798214011.482,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',3,NULL,NULL,'{"said":{"type":"play","card":"K"},"deal":1,"seat":1,"awards":[],"at":1798214011.493,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',4,NULL,NULL,'{"said":{"type":"play","card":"Q"},"deal":1,"seat":2,"awards":[],"at":1798214011.496,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',5,NULL,NULL,'{"said":{"type":"play","card":"5"},"deal":1,"seat":3,"awards":[],"at":1798214011.502,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',6,NULL,NULL,'{"said":{"type":"go","all":true},"deal":1,"seat":0,"awards":[{"side":1,"points":1,"source":"go","items":[{"kind":"go","cards":["5"],"points":1}]}],"at":1798214011.51,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',7,NULL,NULL,'{"said":{"type":"play","card":"6"},"deal":1,"seat":0,"awards":[],"at":1798214011.517,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',8,NULL,NULL,'{"said":{"type":"correct","replace":5,"with":{"type":"play","card":"A"}},"deal":1,"seat":null,"awards":[],"at":1798214011.522,"device":"","rejudged":[{"id":5,"said":{"type":"play","card":"A"},"seat":3,"awards":[]},{"id":6,"said":{"type":"go","all":true},"misfit":"At 21 any card fits, so Ann has to play."}]}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',9,NULL,NULL,'{"said":{"type":"correct","before":2,"add":{"type":"peg","points":4,"seat":2}},"deal":1,"seat":null,"awards":[],"at":1798214011.531,"device":"","rejudged":[{"id":9,"said":{"type":"peg","points":4,"seat":2},"seat":2,"awards":[{"side":0,"points":4,"source":"peg","items":[]}]}]}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',10,NULL,NULL,'{"said":{"type":"correct","remove":1},"deal":1,"seat":null,"awards":[],"at":1798214011.538,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',11,NULL,NULL,'{"said":{"type":"penalty","seat":3,"points":2},"deal":1,"seat":3,"awards":[{"side":0,"points":2,"source":"penalty","items":[]}],"at":1798214011.542,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',12,NULL,NULL,'{"said":{"type":"rename","seat":1,"name":"Zoë 🂡"},"deal":1,"seat":1,"awards":[],"at":1798214011.546,"device":""}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',13,NULL,NULL,'{"said":{"type":"undo"},"deal":1,"seat":null,"awards":[],"at":1798214011.552,"device":"","target":12}');
INSERT INTO "entries" VALUES('r3px3epktdp6cz93',14,NULL,NULL,'{"said":{"type":"redo"},"deal":1,"seat":null,"awards":[],"at":1798214011.558,"device":"","target":12}');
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
, note TEXT NOT NULL DEFAULT '', zone INTEGER, edits INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('c5gu9pvup2bfcrrg','pcq2mz8qq2ht85bk','8d6qhafmrswkc2jj',1,1.79821401132773971555e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',34,1.79821401144049429886e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [121, 80], "skunks": [0, 1], "ending": "won", "winner": 0}',1,'',NULL,0);
INSERT INTO "games" VALUES('6sx6fk8a7rc7w3et','pcq2mz8qq2ht85bk','8d6qhafmrswkc2jj',2,1.79821401144637799257e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":1,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":true,"own_count":true,"own_count_in_play":false}}',NULL,NULL,'[]',2,1.79821401146117448811e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 5], "skunks": [0, 0], "ending": "conceded", "winner": 1}',1,'',NULL,0);
INSERT INTO "games" VALUES('r3px3epktdp6cz93','ws3rhh2qnuuzst65','8d6qhafmrswkc2jj',1,1.79821401146585321427e+09,'{"log_format":2,"players":["Ann","Bob","Cy","李"],"first_dealer":0,"rules":{"format":"partners","sides":[[0,2],[1,3]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',14,1.79821401155845189091e+09,'{"players": ["Ann", "Zo\u00eb \ud83c\udca1", "Cy", "\u674e"], "sides": [[0, 2], [1, 3]], "target": 121, "scores": [6, 3], "skunks": [0, 0], "ending": null, "winner": null}',0,'',NULL,0);
INSERT INTO "games" VALUES('2trkh3zz8aushez3','n44cxmp264rbzunh','wpe2dx3zzrw2ndyj',1,1.7982140115721113681e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"five-card","sides":[[0],[1]],"target":61,"hand_size":3,"head_start":3,"single_count":true,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79821401157689094545e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 61, "scores": [0, 3], "skunks": [0, 0], "ending": "abandoned", "winner": null}',1,'',NULL,0);
INSERT INTO "games" VALUES('p8vdz6nbgbuy8na4','pygfwp9pwykehfty','8d6qhafmrswkc2jj',1,1.79821401158647537236e+09,'{"log_format":2,"players":["Ann","Bob"],"first_dealer":0,"rules":{"format":"two","sides":[[0],[1]],"target":121,"hand_size":4,"head_start":0,"single_count":false,"muggins":false,"own_count":false,"own_count_in_play":false}}',NULL,NULL,'[]',1,1.79821401159214830402e+09,'{"players": ["Ann", "Bob"], "sides": [[0], [1]], "target": 121, "scores": [0, 0], "skunks": [0, 0], "ending": "unscored", "winner": 1}',1,'',NULL,0);
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    scale TEXT NOT NULL,
    first_to INTEGER,
    next_dealer TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "matches" VALUES('pcq2mz8qq2ht85bk','8d6qhafmrswkc2jj','acc',7,'alternate',0);
INSERT INTO "matches" VALUES('ws3rhh2qnuuzst65','8d6qhafmrswkc2jj','games',NULL,'loser',1);
INSERT INTO "matches" VALUES('n44cxmp264rbzunh','wpe2dx3zzrw2ndyj','games',NULL,'loser',0);
INSERT INTO "matches" VALUES('pygfwp9pwykehfty','8d6qhafmrswkc2jj','games',NULL,'loser',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    -- What every spelling of the name has in common.
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    last_played REAL NOT NULL,
    UNIQUE (book_id, key)
);
INSERT INTO "players" VALUES(1,'8d6qhafmrswkc2jj','ann','Ann',1.79821401158647537236e+09);
INSERT INTO "players" VALUES(2,'8d6qhafmrswkc2jj','bob','Bob',1.79821401158647537236e+09);
INSERT INTO "players" VALUES(3,'8d6qhafmrswkc2jj','cy','Cy',1.79821401146585321427e+09);
INSERT INTO "players" VALUES(4,'8d6qhafmrswkc2jj','李','李',1.79821401146585321427e+09);
INSERT INTO "players" VALUES(5,'8d6qhafmrswkc2jj','zoë 🂡','Zoë 🂡',1.79821401146585321427e+09);
INSERT INTO "players" VALUES(6,'wpe2dx3zzrw2ndyj','ann','Ann',1.7982140115721113681e+09);
INSERT INTO "players" VALUES(7,'wpe2dx3zzrw2ndyj','bob','Bob',1.7982140115721113681e+09);
CREATE TABLE seats (
    player_id INTEGER NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL REFERENCES games (id),
    seat INTEGER NOT NULL,
    -- 0 once an entry has given the seat another name. Undo can bring this one back.
    present INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(6,'2trkh3zz8aushez3',0,1);
INSERT INTO "seats" VALUES(7,'2trkh3zz8aushez3',1,1);
INSERT INTO "seats" VALUES(1,'6sx6fk8a7rc7w3et',0,1);
INSERT INTO "seats" VALUES(2,'6sx6fk8a7rc7w3et',1,1);
INSERT INTO "seats" VALUES(1,'c5gu9pvup2bfcrrg',0,1);
INSERT INTO "seats" VALUES(2,'c5gu9pvup2bfcrrg',1,1);
INSERT INTO "seats" VALUES(1,'p8vdz6nbgbuy8na4',0,1);
INSERT INTO "seats" VALUES(2,'p8vdz6nbgbuy8na4',1,1);
INSERT INTO "seats" VALUES(2,'r3px3epktdp6cz93',1,0);
INSERT INTO "seats" VALUES(1,'r3px3epktdp6cz93',0,1);
INSERT INTO "seats" VALUES(3,'r3px3epktdp6cz93',2,1);
INSERT INTO "seats" VALUES(4,'r3px3epktdp6cz93',3,1);
INSERT INTO "seats" VALUES(5,'r3px3epktdp6cz93',1,1);
CREATE TABLE secret (value BLOB NOT NULL);
INSERT INTO "secret" VALUES(X'DF803C83D69AF950A0CFD2195BFFBAB6CFFC3EFE8FD2B26CBE602B47B03DCE90');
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
PRAGMA user_version = 2;
