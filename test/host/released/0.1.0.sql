-- A database as version 0.1.0 left it, with ROOT for the folder of its user.
PRAGMA user_version = 8;
CREATE TABLE tokens (
          hash TEXT PRIMARY KEY,
          kind TEXT NOT NULL,
          session_id TEXT,
          created_at INTEGER NOT NULL
        ) STRICT;
CREATE TABLE projects (
          path TEXT PRIMARY KEY,
          open INTEGER NOT NULL
        ) STRICT;
INSERT INTO projects VALUES ('ROOT/home/shop', 1);
CREATE TABLE settings (
          project TEXT NOT NULL, -- empty for a global value
          key TEXT NOT NULL,
          value TEXT NOT NULL,
          PRIMARY KEY (project, key)
        ) STRICT;
INSERT INTO settings VALUES ('', 'terminal.fontSize', '15');
CREATE TABLE sessions (
          id TEXT PRIMARY KEY,
          record TEXT NOT NULL -- a SessionRecord; one write keeps its state and its place in the evidence together
        ) STRICT;
INSERT INTO sessions VALUES ('62c9e4fa', '{"cwd":"ROOT/home/shop","project":"ROOT/home/shop","openedBy":null,"options":{"model":"large","args":[]},"memory":{},"id":"62c9e4fa","name":"api","nameSource":"user","provider":"stub","checkout":"ROOT/home/shop","branch":"main","createdAt":1798193870450,"conversationId":"first","tracker":{"process":"parked","readsScreen":true,"screen":{"verdict":{"state":"ready","draft":"a draft"},"blank":false,"since":1798193870797,"changedAt":1798193871046,"changingSince":1798193870543,"sawDialog":false},"status":null,"activity":{"verdict":{"state":"ready"},"at":1798193870909,"stale":false,"background":false},"reportsPrompts":true,"conclusion":{"state":"parked","source":"process","guess":false,"dialog":null},"since":1798193871966,"settled":"ready","dialogs":0,"turn":null,"turns":1,"lastTurn":{"outcome":"done","reason":null,"endedAt":1798193870909,"inferred":false},"tools":[],"compacting":false,"workBeganAt":1798193870909},"readTurns":0,"journal":[{"at":1798193870543,"source":"process","text":"started"},{"at":1798193870628,"source":"screen","text":"not recognised"},{"at":1798193870797,"source":"screen","text":"ready"},{"at":1798193870909,"source":"activity","text":"conversationChanged first"},{"at":1798193870909,"source":"activity","text":"promptSubmitted"},{"at":1798193870909,"source":"activity","text":"filesTouched"},{"at":1798193870909,"source":"activity","text":"turnEnded done"},{"at":1798193871046,"source":"screen","text":"ready, with a draft"},{"at":1798193871966,"source":"process","text":"parked"}],"queue":[{"id":"ccb833c3","text":"Still to be sent","status":"queued"}],"filesTouched":["ROOT/home/shop/README.md"],"sharesConversationWith":[],"run":{"terminal":"62c9e4fa.7402e951","provider":"stub","pid":15105,"exitCode":129,"parkedBy":"shutdown","notices":[],"skipsPermissions":false,"statusSeq":0,"takenReports":["15138.belay.json@1798193870909.9797"]}}');
CREATE TABLE last_screens (
          session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
          screen TEXT NOT NULL -- a LastScreen
        ) STRICT;
INSERT INTO last_screens VALUES ('62c9e4fa', '{"data":"> \r\n> a draft\u001b[?25l","size":{"cols":120,"rows":36},"text":">\n> a draft","textWithHistory":">\n> a draft"}');
CREATE TABLE worktrees (
          path TEXT PRIMARY KEY,
          record TEXT NOT NULL -- a WorktreeRecord
        ) STRICT;
CREATE TABLE approved_scripts (
          repository TEXT NOT NULL, -- its common git folder
          hash TEXT NOT NULL,
          PRIMARY KEY (repository, hash)
        ) STRICT;
CREATE TABLE removed_worktrees (
          id TEXT PRIMARY KEY,
          repository TEXT NOT NULL, -- its common git folder
          removed_at INTEGER NOT NULL,
          saved TEXT NOT NULL -- a SavedWorktree
        ) STRICT;
CREATE TABLE turn_snapshots (
          session_id TEXT NOT NULL,
          turn INTEGER NOT NULL,
          repository TEXT NOT NULL, -- its common git folder
          conversation_id TEXT,
          finished INTEGER NOT NULL DEFAULT 0,
          start_commit TEXT,
          end_commit TEXT,
          ref TEXT, -- the folder of its refs, start and end
          lost TEXT,
          PRIMARY KEY (session_id, turn)
        ) STRICT;
INSERT INTO turn_snapshots VALUES ('62c9e4fa', 1, 'ROOT/home/shop/.git', 'first', 1, 'f6675aed45ff742d76c7e54ca13647d455456b3a', '653499aef5e29d91b644f9ab299c404a5cdece73', 'refs/belay/turns/first/1', NULL);
CREATE INDEX turn_snapshots_by_repository ON turn_snapshots (repository);
