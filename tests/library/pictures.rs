//! Pictures: their limits, and snapshots of their pixels. `DAMAS_BLESS=1` writes new snapshots.

use damas::{
    picture::{Animation, Diagram, Theme},
    rules::{Color, Game, Position, Rules},
};

use crate::{play, position, random_game};

/// The width, and the colour of each pixel.
fn decode(png: &[u8]) -> (u32, Vec<u8>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

#[test]
fn pictures_match_their_snapshots() {
    let scenes = [
        (
            "capture",
            "damas",
            "W:Wa3,g1,Ke1,c1,h2:Bb4,d6,f8,Kh8,b8,a7",
            "a3xe7",
            Theme::Wood,
        ),
        (
            "crowning",
            "damas-10",
            "W:Wh8,a1:Bg9,e9,a3",
            "h8xf10",
            Theme::Forest,
        ),
        (
            "numbered",
            "international",
            "W:W31-49,K50:BK1,2-20",
            "32-28 19-23 28x19",
            Theme::Ocean,
        ),
        (
            "mirrored",
            "italian",
            "W:WK10,21-30:BK32,1-4",
            "22-18",
            Theme::Contrast,
        ),
    ];
    for (name, rules, fen, moves, theme) in scenes {
        let mut game = Game::new(position(rules, fen));
        play(&mut game, moves);
        let png = Diagram::of(&game).theme(theme).png().unwrap();
        let snapshot = format!(
            "{}/tests/data/pictures/{name}.png",
            env!("CARGO_MANIFEST_DIR")
        );
        if std::env::var_os("DAMAS_BLESS").is_some() {
            std::fs::write(&snapshot, &png).unwrap();
        }
        assert!(
            decode(&png) == decode(&std::fs::read(&snapshot).unwrap()),
            "{name} has changed"
        );
    }
}

#[test]
fn every_picture_is_640_wide_and_within_20_kb() {
    let crowded = position(
        "international",
        "W:WK31,K33,K35,K37,K39,41-50,32,34,36,38,40:BK1,K3,K5,K12,K14,2,4,6-11,13,15-20",
    );
    let mut diagrams = vec![Diagram::new(crowded)];
    for &rules in Rules::ALL {
        let mut game = random_game(rules, 5);
        while game.undo().is_some() {
            diagrams.extend(
                game.moves()
                    .len()
                    .is_multiple_of(3)
                    .then(|| Diagram::of(&game)),
            );
        }
    }
    for (diagram, &theme) in diagrams.into_iter().zip(Theme::ALL.iter().cycle()) {
        for diagram in [diagram.clone(), diagram.with_all_movers()] {
            let file = diagram.clone().theme(theme).png().unwrap();
            let header = png::Decoder::new(std::io::Cursor::new(&file[..]))
                .read_info()
                .unwrap();
            assert_eq!(header.info().width, 640, "{diagram:?}");
            let size = file.len();
            assert!(size <= 20_000, "{size} bytes for {diagram:?}");
        }
    }
}

/// The number of frames, the pixels that they hold, and the image that they add up to.
fn play_back(gif: &[u8]) -> (usize, usize, Vec<u8>) {
    let mut decoder = gif::Decoder::new(gif).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let mut image = vec![0; 3 * 640 * 640];
    let mut frames = 0;
    let mut painted = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        for (index, &color) in frame
            .buffer
            .iter()
            .enumerate()
            .filter(|&(_, &color)| Some(color) != frame.transparent)
        {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            image[3 * (640 * y + x)..][..3]
                .copy_from_slice(&palette[3 * usize::from(color)..][..3]);
            painted += 1;
        }
    }
    (frames, painted, image)
}

#[test]
fn a_replay_of_100_plies_is_small_holds_only_changes_and_ends_on_the_last_position() {
    for rules in [Rules::ENGLISH, Rules::DAMAS_10, Rules::INTERNATIONAL] {
        let mut game = (0..)
            .map(|seed| random_game(rules, seed))
            .find(|game| game.moves().get(100).is_some_and(|next| !next.is_capture()))
            .unwrap();
        while game.moves().len() > 100 {
            game.undo();
        }
        let gif = Animation::new(game.clone())
            .facing(Color::White)
            .gif()
            .unwrap();
        let (frames, painted, image) = play_back(&gif);
        assert!(gif.len() <= 400_000, "{rules}: {} bytes", gif.len());
        assert!(frames == 101 && painted < 10 * 640 * 640);
        assert!(image == decode(&Diagram::of(&game).facing(Color::White).png().unwrap()).1);
    }
}

#[test]
fn no_game_is_too_long_or_too_short_for_a_replay() {
    let shuffle = "1. 47-41 2-7 41-47 7-2 ".to_owned() + &"47-41 2-7 41-47 7-2 ".repeat(6000);
    let file = format!("[GameType \"20\"][FEN \"W:WK47,K50:BK2\"] {shuffle} *");
    let long = damas::rules::pdn::Reader::new(file.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .game()
        .clone();
    let gif = Animation::new(long).gif().unwrap();
    assert!(play_back(&gif).0 <= 501 && gif.len() < 10 << 20);
    assert_eq!(
        play_back(
            &Animation::new(Game::new(Position::start(Rules::DAMAS)))
                .gif()
                .unwrap()
        )
        .0,
        1
    );
}
