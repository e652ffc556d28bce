BEGIN TRANSACTION;
CREATE TABLE competitions (id TEXT PRIMARY KEY, name TEXT, is_on INTEGER, records INTEGER);
INSERT INTO "competitions" VALUES('fdc770bebfc958211deb84c853c52abf','Knockout',1,4);
CREATE TABLE devices (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT UNIQUE, ticket TEXT, key TEXT);
INSERT INTO "devices" VALUES(1,'board-1','d6e098ceaa3567c3273fe72dd14959dab213e79cc7408971c3967c734d84d878','key-of-one');
INSERT INTO "devices" VALUES(2,'board-2','796564d0bcfe5010c6bd3b1b123d1e369fe576bce68f53cbccaa633c22a08f3d','key-of-two');
CREATE TABLE handed_away (device INTEGER, match TEXT, PRIMARY KEY (device, match));
CREATE TABLE lines (log TEXT, place INTEGER, line TEXT NOT NULL, PRIMARY KEY (log, place)) WITHOUT ROWID;
INSERT INTO "lines" VALUES('competition/fdc770bebfc958211deb84c853c52abf',0,'{"format":"chalker","version":1,"family":"competition","game":"knockout","players":[],"id":"fdc770bebfc958211deb84c853c52abf","revision":1,"seed":null,"cursor":0,"seen":{"turn":null,"over":false,"winners":[],"done":0,"total":3,"players":[]},"config":{"name":"Knockout","settings":{"boards":2,"walkoverScore":[1,0],"cardScore":"matches","thirdPlace":false},"game":{"name":"X01_501","family":"darts","base":"X01","is_file":false,"preset":"X01_501","options":{"startScore":40,"doubleOut":true,"legsToWin":1},"document":null},"roundOptions":{},"dates":{},"entrants":["Ann","Bo","\u00c7a\u011fr\u0131","\u5927\u8f14"],"stats":{}},"log":[]}
');
INSERT INTO "lines" VALUES('competition/fdc770bebfc958211deb84c853c52abf',1,'{"play":["{\"do\":\"start\",\"fixture\":\"K1-1\",\"match\":\"607c7a6553d7db03317826fd021de15b\"}",null,1798224556],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":0,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('competition/fdc770bebfc958211deb84c853c52abf',2,'{"play":["{\"do\":\"record\",\"fixture\":\"K1-1\",\"score\":[1,0],\"winner\":0,\"match\":\"607c7a6553d7db03317826fd021de15b\"}",null,1798224556],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":1,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('competition/fdc770bebfc958211deb84c853c52abf',3,'{"play":["{\"do\":\"start\",\"fixture\":\"K1-2\",\"match\":\"4a7d4527111fba142e5a3d459dd28193\"}",null,1798224556],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":1,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('match/4a7d4527111fba142e5a3d459dd28193',0,'{"format":"chalker","version":1,"family":"darts","game":"X01_501","players":["Bo","\u00c7a\u011fr\u0131"],"id":"4a7d4527111fba142e5a3d459dd28193","fixture":{"competition":"fdc770bebfc958211deb84c853c52abf","name":"Knockout","fixture":"K1-2"},"revision":2,"seed":null,"cursor":0,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":40,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]},"config":{"ruleSet":"X01","options":{"startScore":40,"doubleIn":false,"doubleOut":true,"masterOut":false,"startScores":{},"legsToWin":1,"setsToWin":null,"twoClear":false,"suddenDeath":null,"fixedLegs":null,"entry":"darts","pairs":false,"teams":{},"teamNames":null,"roundLimit":null,"hideCheckout":false,"computers":{},"averages":{}}},"log":[]}
');
INSERT INTO "lines" VALUES('match/4a7d4527111fba142e5a3d459dd28193',1,'{"play":["S10",0,1798224556.522],"revision":2,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":30,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]}}
');
INSERT INTO "lines" VALUES('match/607c7a6553d7db03317826fd021de15b',0,'{"format":"chalker","version":1,"family":"darts","game":"X01_501","players":["Ann","\u5927\u8f14"],"id":"607c7a6553d7db03317826fd021de15b","fixture":{"competition":"fdc770bebfc958211deb84c853c52abf","name":"Knockout","fixture":"K1-1"},"revision":2,"seed":null,"cursor":0,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":40,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]},"config":{"ruleSet":"X01","options":{"startScore":40,"doubleIn":false,"doubleOut":true,"masterOut":false,"startScores":{},"legsToWin":1,"setsToWin":null,"twoClear":false,"suddenDeath":null,"fixedLegs":null,"entry":"darts","pairs":false,"teams":{},"teamNames":null,"roundLimit":null,"hideCheckout":false,"computers":{},"averages":{}}},"log":[]}
');
INSERT INTO "lines" VALUES('match/607c7a6553d7db03317826fd021de15b',1,'{"play":["D20",0,1798224556.318],"revision":2,"seen":{"turn":null,"over":true,"winners":[0],"ending":"won","players":[{"score":0,"legs":1,"sets":0},{"score":40,"legs":0,"sets":0}]}}
');
CREATE TABLE matches (
    id TEXT PRIMARY KEY, board TEXT, device INTEGER, records INTEGER, changed REAL, over INTEGER,
    fixture TEXT, note TEXT, card TEXT
);
INSERT INTO "matches" VALUES('607c7a6553d7db03317826fd021de15b','board-1',1,2,1.79822455635061383247e+09,1,'{"competition": "fdc770bebfc958211deb84c853c52abf", "name": "Knockout", "fixture": "K1-1"}',NULL,'{"length": "", "score_label": "Left", "sides": [{"name": "Ann", "player": 0, "state": "winner", "score": "0", "tallies": [], "note": "", "figures": [{"label": "Average", "text": "120.00"}, {"label": "Darts", "text": "1"}]}, {"name": "\u5927\u8f14", "player": 1, "state": null, "score": "40", "tallies": [], "note": "", "figures": [{"label": "Average", "text": "-"}, {"label": "Darts", "text": "0"}]}], "situation": [], "latest": "Match to Ann", "cheer": true, "feats": [], "id": "607c7a6553d7db03317826fd021de15b", "title": "40, double out", "competition": "Knockout", "over": true, "result_text": "Ann wins.", "cursor": 1}');
INSERT INTO "matches" VALUES('4a7d4527111fba142e5a3d459dd28193','board-2',2,2,1.7982245565928223133e+09,0,'{"competition": "fdc770bebfc958211deb84c853c52abf", "name": "Knockout", "fixture": "K1-2"}',NULL,'{"length": "", "score_label": "Left", "sides": [{"name": "Bo", "player": 0, "state": "turn", "score": "30", "tallies": [], "note": "D15", "figures": [{"label": "Average", "text": "30.00"}, {"label": "Darts", "text": "1"}]}, {"name": "\u00c7a\u011fr\u0131", "player": 1, "state": null, "score": "40", "tallies": [], "note": "D20", "figures": [{"label": "Average", "text": "-"}, {"label": "Darts", "text": "0"}]}], "situation": [], "latest": "Bo: 10 \u00b7 10", "cheer": false, "feats": [], "id": "4a7d4527111fba142e5a3d459dd28193", "title": "40, double out", "competition": "Knockout", "over": false, "result_text": "In play.", "cursor": 1}');
CREATE TABLE on_boards (board TEXT PRIMARY KEY, match TEXT UNIQUE);
INSERT INTO "on_boards" VALUES('board-1','607c7a6553d7db03317826fd021de15b');
INSERT INTO "on_boards" VALUES('board-2','4a7d4527111fba142e5a3d459dd28193');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('desk key','"key-of-desk"');
INSERT INTO "settings" VALUES('board key','"key-of-board"');
INSERT INTO "settings" VALUES('screen key','"key-of-screen"');
INSERT INTO "settings" VALUES('roster','"{\n \"format\": \"chalker-roster\",\n \"version\": 1,\n \"people\": [\n  {\n   \"id\": \"31be0f7998108572a7cec53b637ab0d5\",\n   \"name\": \"Anne\",\n   \"former_names\": {\n    \"Ann\": 1798224528.132\n   },\n   \"merged_into\": null,\n   \"handicaps\": {}\n  },\n  {\n   \"id\": \"c0ecc55affa97c280a582c58c185c49e\",\n   \"name\": \"Dave\",\n   \"former_names\": {},\n   \"merged_into\": null,\n   \"handicaps\": {\n    \"snooker-15\": 14\n   }\n  },\n  {\n   \"id\": \"29fb3eba2136496e235c3f10b9d58b18\",\n   \"name\": \"Dave S\",\n   \"former_names\": {},\n   \"merged_into\": \"c0ecc55affa97c280a582c58c185c49e\",\n   \"handicaps\": {}\n  }\n ]\n}\n"');
CREATE INDEX matches_by_time ON matches (changed);
CREATE INDEX unfinished ON matches (board) WHERE NOT over;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('devices',2);
COMMIT;
PRAGMA user_version = 1;
