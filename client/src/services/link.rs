//! Links into a hall. All that they say comes after the `#`, which a browser never sends.

use stonehall_protocol::{GameId, Secret, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Game(GameId),
    Wall(Option<TournamentId>),
    Tournament(TournamentId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub place: Option<Place>,
    pub invitation: Option<Secret>,
    /// To the game on this device, outside the hall.
    pub here: bool,
}

impl Link {
    pub fn to(place: Option<Place>) -> Self {
        Self { place, ..Self::default() }
    }

    /// What it cannot understand is left out.
    pub fn read(url: &str) -> Self {
        let mut link = Self::default();
        let fragment = url.split_once('#').map_or("", |(_, fragment)| fragment.trim());
        for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
            let tournament = value.parse().ok().map(TournamentId);
            match &*name {
                "code" if !value.is_empty() => link.invitation = Some(Secret(value.into())),
                "game" if (1..=64).contains(&value.len()) => {
                    link.place = Some(Place::Game(GameId(value.into())));
                }
                "here" => link.here = true,
                "wall" => link.place = Some(Place::Wall(tournament)),
                "tournament" => link.place = tournament.map(Place::Tournament),
                _ => {}
            }
        }
        link
    }

    /// `page` is the hall's own address, such as `http://10.0.0.5:5515/`.
    pub fn on(&self, page: &str) -> String {
        let mut parts = form_urlencoded::Serializer::new(String::new());
        match &self.place {
            Some(Place::Game(game)) => parts.append_pair("game", &game.0),
            Some(Place::Wall(None)) => parts.append_key_only("wall"),
            Some(Place::Wall(Some(tournament))) => parts.append_pair("wall", &tournament.0.to_string()),
            Some(Place::Tournament(tournament)) => parts.append_pair("tournament", &tournament.0.to_string()),
            None if self.here => parts.append_key_only("here"),
            None => &mut parts,
        };
        let fragment = parts.extend_pairs(self.invitation.iter().map(|code| ("code", &code.0))).finish();
        if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_whatever_is_in_its_code() {
        let (game, tournament) = (Place::Game(GameId("k3x9".into())), TournamentId(7));
        let places = [game, Place::Wall(None), Place::Wall(Some(tournament)), Place::Tournament(tournament)];
        for place in places.map(Some).into_iter().chain([None]) {
            let link = Link { place, invitation: Some(Secret("三年 2班&wall=#+%".into())), here: false };
            assert_eq!(Link::read(&link.on("http://10.0.0.5:5515/")), link);
        }
        assert_eq!(Link::to(Some(Place::Wall(None))).on("http://hall:5515/"), "http://hall:5515/#wall");
        assert_eq!(Link::read("http://hall/#tournament=x&other"), Link::default());
    }
}
