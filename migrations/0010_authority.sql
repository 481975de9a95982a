-- A game against the computer from a set position counts in no score. Its own row keeps its result.
UPDATE seats SET half_points = NULL WHERE opponent_id < 0 AND game_id IN (
    SELECT id FROM games WHERE start_fen <> CASE
        WHEN rules IN ('damas', 'damas-short', 'brazilian', 'russian', 'czech')
            THEN 'W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8'
        WHEN rules IN ('damas-10', 'damas-10-short')
            THEN 'W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,g1,g3,h2,i1,i3,j2:Ba9,b8,b10,c9,d8,d10,e9,f8,f10,g9,h8,h10,i9,j8,j10'
        WHEN rules IN ('english', 'casual', 'pool')
            THEN 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12'
        WHEN rules IN ('portuguese')
            THEN 'W:W1,2,3,4,5,6,7,8,9,10,11,12:B21,22,23,24,25,26,27,28,29,30,31,32'
        WHEN rules IN ('italian')
            THEN 'W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12'
        WHEN rules IN ('international', 'frisian', 'antidraughts', 'breakthrough')
            THEN 'W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20'
        WHEN rules IN ('frysk')
            THEN 'W:W46,47,48,49,50:B1,2,3,4,5'
    END);

-- The members whom a study's White and Black tags name, if it is of one of our games.
ALTER TABLE studies ADD COLUMN white_id BIGINT;
ALTER TABLE studies ADD COLUMN black_id BIGINT;
CREATE INDEX studies_by_scope ON studies (scope);

-- What an organiser did: in which tournament, the score of a correction as JSON, and who agreed to it.
ALTER TABLE acts ADD COLUMN tournament_id BIGINT;
ALTER TABLE acts ADD COLUMN score TEXT;
ALTER TABLE acts ADD COLUMN agreed_by BIGINT;

ALTER TABLE tournaments ADD COLUMN finished_at BIGINT;
UPDATE tournaments SET finished_at = created_at WHERE phase = 'finished';
UPDATE tournaments SET finished_at = latest.ended_at
FROM (SELECT tournament_id, MAX(ended_at) AS ended_at FROM games WHERE tournament_id IS NOT NULL GROUP BY tournament_id) latest
WHERE latest.tournament_id = tournaments.id AND phase = 'finished';
CREATE INDEX tournaments_by_finish ON tournaments (scope, finished_at);

ALTER TABLE players ADD COLUMN confirms_resign BIGINT NOT NULL DEFAULT 0;
