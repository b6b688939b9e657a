//! A chain as discs on its candidates, with an arrow from each premise.

use super::overlay::{Inference, Keypad, Mark};
use crate::print::drawing::{Colour, Drawing, Paint, Point, Segment, circle, polygon};

const TRUE_DISC: Colour = Colour(0xa9d0ff);
const FALSE_DISC: Colour = Colour(0xffd98a);
const ARROW: Colour = Colour(0x6a1fa8);
const HEAD: f32 = 4.2;

/// An arrow to what holds is solid, and one to what is ruled out is dashed.
pub fn draw(drawing: &mut Drawing, keypad: &Keypad, chain: &[Inference]) {
    let places = |it: &Inference| -> Vec<Point> {
        it.cells.iter().filter_map(|&cell| keypad.place(Mark { cell, digit: it.digit })).collect()
    };
    let radius = keypad.radius();
    for inference in chain {
        for premise in inference.premises.iter().filter_map(|&index| chain.get(index)) {
            // In a group of cells, the arrow takes the nearest.
            let pairs = places(premise)
                .into_iter()
                .flat_map(|from| places(inference).into_iter().map(move |to| (from, to)));
            let length = |(from, to): &(Point, Point)| (*to - *from).length();
            if let Some((from, to)) = pairs.min_by(|a, b| length(a).total_cmp(&length(b))) {
                arrow(drawing, from, to, radius, inference.holds);
            }
        }
    }
    for inference in chain {
        let discs = places(inference).into_iter().flat_map(|at| circle(at, radius));
        drawing.path(discs, Paint::Fill, if inference.holds { TRUE_DISC } else { FALSE_DISC });
    }
}

/// It bows to its left, since a straight one would run through every mark of its digit on the way.
fn arrow(drawing: &mut Drawing, from: Point, to: Point, radius: f32, is_solid: bool) {
    if from == to {
        return;
    }
    let (along, length) = ((to - from).unit(), (to - from).length());
    // Marks that touch leave no room between them, so their arrow goes round.
    let bow = if length < 4.0 * radius { 2.6 * radius } else { (0.16 * length).min(18.0) };
    let (reach, aside) = (along * (0.25 * length), along.left() * bow);
    let (leave, arrive) = (from + reach + aside, to - reach + aside);
    let back = (arrive - to).unit();
    let (tip, neck) = (to + back * radius, to + back * (radius + HEAD));
    let start = from + (leave - from).unit() * radius;
    let paint = if is_solid { Paint::Stroke(1.1) } else { Paint::Dashed(1.1) };
    drawing.path([Segment::Move(start), Segment::Curve([leave, arrive, neck])], paint, ARROW);
    let barb = back.left() * (0.45 * HEAD);
    drawing.path(polygon([tip, neck + barb, neck - barb]), Paint::Fill, ARROW);
}
