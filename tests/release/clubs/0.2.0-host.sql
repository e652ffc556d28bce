BEGIN TRANSACTION;
CREATE TABLE competitions (id TEXT PRIMARY KEY, name TEXT, is_on INTEGER, records INTEGER);
INSERT INTO "competitions" VALUES('5db2647f15e120b8c628ea7f589d352c','Knockout',1,4);
CREATE TABLE devices (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT UNIQUE, ticket TEXT, key TEXT);
INSERT INTO "devices" VALUES(1,'board-1','c97f69314ba7838ba8a84e2c518b01e830fd4be9684fec58529ea92fd64aae75','key-of-one');
INSERT INTO "devices" VALUES(2,'board-2','b4c035ad3c490720b954205dd58fbae2f04b3c6f42451990cf0a5cc69211e144','key-of-two');
CREATE TABLE handed_away (device INTEGER, match TEXT, PRIMARY KEY (device, match));
CREATE TABLE lines (log TEXT, place INTEGER, line TEXT NOT NULL, PRIMARY KEY (log, place)) WITHOUT ROWID;
INSERT INTO "lines" VALUES('competition/5db2647f15e120b8c628ea7f589d352c',0,'{"format":"chalker","version":1,"family":"competition","game":"knockout","players":[],"id":"5db2647f15e120b8c628ea7f589d352c","revision":1,"seed":null,"cursor":0,"seen":{"turn":null,"over":false,"winners":[],"done":0,"total":3,"players":[]},"config":{"name":"Knockout","settings":{"boards":2,"walkoverScore":[1,0],"cardScore":"matches","thirdPlace":false},"game":{"name":"X01_501","family":"darts","base":"X01","is_file":false,"preset":"X01_501","options":{"startScore":40,"doubleOut":true,"legsToWin":1},"document":null},"roundOptions":{},"dates":{},"entrants":["Ann","Bo","\u00c7a\u011fr\u0131","\u5927\u8f14"],"stats":{}},"log":[]}
');
INSERT INTO "lines" VALUES('competition/5db2647f15e120b8c628ea7f589d352c',1,'{"play":["{\"do\":\"start\",\"fixture\":\"K1-1\",\"match\":\"56e85f075f254ac520774507c70e4f5d\"}",null,1798226280],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":0,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('competition/5db2647f15e120b8c628ea7f589d352c',2,'{"play":["{\"do\":\"record\",\"fixture\":\"K1-1\",\"score\":[1,0],\"winner\":0,\"match\":\"56e85f075f254ac520774507c70e4f5d\"}",null,1798226280],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":1,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('competition/5db2647f15e120b8c628ea7f589d352c',3,'{"play":["{\"do\":\"start\",\"fixture\":\"K1-2\",\"match\":\"6011a1b0f4f1f6cd1a9a56038b6f9c08\"}",null,1798226280],"revision":1,"seen":{"turn":null,"over":false,"winners":[],"done":1,"total":3,"players":[]}}
');
INSERT INTO "lines" VALUES('match/56e85f075f254ac520774507c70e4f5d',0,'{"format":"chalker","version":1,"family":"darts","game":"X01_501","players":["Ann","\u5927\u8f14"],"id":"56e85f075f254ac520774507c70e4f5d","fixture":{"competition":"5db2647f15e120b8c628ea7f589d352c","name":"Knockout","fixture":"K1-1"},"revision":2,"seed":null,"cursor":0,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":40,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]},"config":{"ruleSet":"X01","options":{"startScore":40,"doubleIn":false,"doubleOut":true,"masterOut":false,"startScores":{},"legsToWin":1,"setsToWin":null,"twoClear":false,"suddenDeath":null,"fixedLegs":null,"entry":"darts","pairs":false,"teams":{},"teamNames":null,"roundLimit":null,"hideCheckout":false,"computers":{},"averages":{}}},"log":[]}
');
INSERT INTO "lines" VALUES('match/56e85f075f254ac520774507c70e4f5d',1,'{"play":["D20",0,1798226280.242],"revision":2,"seen":{"turn":null,"over":true,"winners":[0],"ending":"won","players":[{"score":0,"legs":1,"sets":0},{"score":40,"legs":0,"sets":0}]}}
');
INSERT INTO "lines" VALUES('match/6011a1b0f4f1f6cd1a9a56038b6f9c08',0,'{"format":"chalker","version":1,"family":"darts","game":"X01_501","players":["Bo","\u00c7a\u011fr\u0131"],"id":"6011a1b0f4f1f6cd1a9a56038b6f9c08","fixture":{"competition":"5db2647f15e120b8c628ea7f589d352c","name":"Knockout","fixture":"K1-2"},"revision":2,"seed":null,"cursor":0,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":40,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]},"config":{"ruleSet":"X01","options":{"startScore":40,"doubleIn":false,"doubleOut":true,"masterOut":false,"startScores":{},"legsToWin":1,"setsToWin":null,"twoClear":false,"suddenDeath":null,"fixedLegs":null,"entry":"darts","pairs":false,"teams":{},"teamNames":null,"roundLimit":null,"hideCheckout":false,"computers":{},"averages":{}}},"log":[]}
');
INSERT INTO "lines" VALUES('match/6011a1b0f4f1f6cd1a9a56038b6f9c08',1,'{"play":["S10",0,1798226280.363],"revision":2,"seen":{"turn":0,"over":false,"winners":[],"ending":null,"players":[{"score":30,"legs":0,"sets":0},{"score":40,"legs":0,"sets":0}]}}
');
CREATE TABLE matches (
    id TEXT PRIMARY KEY, board TEXT, device INTEGER, records INTEGER, changed REAL, over INTEGER,
    fixture TEXT, note TEXT, card TEXT
);
INSERT INTO "matches" VALUES('56e85f075f254ac520774507c70e4f5d','board-1',1,2,1.79822628026594781873e+09,1,'{"competition": "5db2647f15e120b8c628ea7f589d352c", "name": "Knockout", "fixture": "K1-1"}',NULL,'{"length": "", "score_label": "Left", "sides": [{"name": "Ann", "player": 0, "state": "winner", "score": "0", "tallies": [], "note": "", "figures": [{"label": "Average", "text": "120.00"}, {"label": "Darts", "text": "1"}]}, {"name": "\u5927\u8f14", "player": 1, "state": null, "score": "40", "tallies": [], "note": "", "figures": [{"label": "Average", "text": "-"}, {"label": "Darts", "text": "0"}]}], "situation": [], "latest": "Match to Ann", "cheer": true, "feats": [], "id": "56e85f075f254ac520774507c70e4f5d", "title": "40, double out", "competition": "Knockout", "over": true, "result_text": "Ann wins.", "cursor": 1}');
INSERT INTO "matches" VALUES('6011a1b0f4f1f6cd1a9a56038b6f9c08','board-2',2,2,1.79822628040619349482e+09,0,'{"competition": "5db2647f15e120b8c628ea7f589d352c", "name": "Knockout", "fixture": "K1-2"}',NULL,'{"length": "", "score_label": "Left", "sides": [{"name": "Bo", "player": 0, "state": "turn", "score": "30", "tallies": [], "note": "D15", "figures": [{"label": "Average", "text": "30.00"}, {"label": "Darts", "text": "1"}]}, {"name": "\u00c7a\u011fr\u0131", "player": 1, "state": null, "score": "40", "tallies": [], "note": "D20", "figures": [{"label": "Average", "text": "-"}, {"label": "Darts", "text": "0"}]}], "situation": [], "latest": "Bo: 10 \u00b7 10", "cheer": false, "feats": [], "id": "6011a1b0f4f1f6cd1a9a56038b6f9c08", "title": "40, double out", "competition": "Knockout", "over": false, "result_text": "In play.", "cursor": 1}');
CREATE TABLE on_boards (board TEXT PRIMARY KEY, match TEXT UNIQUE);
INSERT INTO "on_boards" VALUES('board-1','56e85f075f254ac520774507c70e4f5d');
INSERT INTO "on_boards" VALUES('board-2','6011a1b0f4f1f6cd1a9a56038b6f9c08');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('desk key','"key-of-desk"');
INSERT INTO "settings" VALUES('board key','"key-of-board"');
INSERT INTO "settings" VALUES('screen key','"key-of-screen"');
INSERT INTO "settings" VALUES('roster','"{\n \"format\": \"chalker-roster\",\n \"version\": 1,\n \"people\": [\n  {\n   \"id\": \"a4d872830a00535bcfd831a6c9de3149\",\n   \"name\": \"Anne\",\n   \"former_names\": {\n    \"Ann\": 1798226266.335\n   },\n   \"merged_into\": null,\n   \"handicaps\": {}\n  },\n  {\n   \"id\": \"620ec1c3c015bd434da862c03dc46b20\",\n   \"name\": \"Dave\",\n   \"former_names\": {},\n   \"merged_into\": null,\n   \"handicaps\": {\n    \"snooker-15\": 14\n   }\n  },\n  {\n   \"id\": \"99906b1e31e514d7f188b0f13520b91b\",\n   \"name\": \"Dave S\",\n   \"former_names\": {},\n   \"merged_into\": \"620ec1c3c015bd434da862c03dc46b20\",\n   \"handicaps\": {}\n  }\n ]\n}\n"');
CREATE INDEX matches_by_time ON matches (changed);
CREATE INDEX unfinished ON matches (board) WHERE NOT over;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('devices',2);
COMMIT;
PRAGMA user_version = 1;
