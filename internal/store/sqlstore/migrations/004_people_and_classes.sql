-- +goose Up
-- A class's games are made with both seats taken.
DROP INDEX games_open_in_class;

-- All who share a device. The owner is the device, or "local" for the computer's own user.
CREATE TABLE people (
    owner    TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    data     TEXT NOT NULL
);
