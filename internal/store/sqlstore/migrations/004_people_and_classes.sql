-- +goose Up
-- A class's games are made with both seats taken.
DROP INDEX games_open_in_class;
