-- +goose Up
-- A class's games are made with both seats taken.
DROP INDEX games_open_in_class;

-- All who share a device. The owner is the device, or "local" for the computer's own user.
CREATE TABLE people (
    owner    TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    data     TEXT NOT NULL
);

-- The revision that last gave the status, which tells when a finished game has changed.
ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;

-- The last game of each match or session may be one after which it waits. The host lists
-- those that prove to have decided it as over again.
UPDATE games SET status = 'between'
WHERE status = 'over' AND class IS NULL
    AND EXISTS (
        SELECT 1 FROM changes WHERE game = games.id AND revision = 1
            AND (events LIKE '%"match":{%"to":%' OR events LIKE '%"session":true%')
    )
    AND NOT EXISTS (SELECT 1 FROM changes WHERE game = games.id AND events LIKE '%"type":"rematch"%');
