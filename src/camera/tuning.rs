//! The numbers that shape the camera's feel and are not settings.
//!
//! They were chosen on seeded plays of real levels, for the least jolt at a given mean distance. None is sharp:
//! a change of a fifth in any one of them moves the figures little.

pub(super) struct Tuning {
    // Track.
    /// Seconds over which the target's velocity is smoothed, since many targets move on physics ticks.
    pub travel_smoothing: f64,
    /// Seconds over which the view's rate of turn is smoothed, since a mouse moves in counts.
    pub turn_smoothing: f64,
    /// Seconds over which accelerations are smoothed.
    pub acceleration_smoothing: f64,
    /// Degrees that a hand may tremble by without that counting as a turn.
    pub tremor: f64,
    /// Seconds over which a turn must add up to more than a tremor.
    pub tremor_window: f64,
    /// Metres by which a target may sink into a surface and keep its boom. Deeper, it has gone through.
    pub deepest_sinking: f64,

    // Sense.
    /// Seconds for which a hand that is speeding up is taken to go on doing so.
    pub stroke_lead: f64,
    /// The same for a hand that is slowing down.
    pub stop_lead: f64,
    /// The same for the target's speed over the ground.
    pub travel_lead: f64,
    /// Seconds in which a turn is expected to die away.
    pub stroke_length: f64,
    /// Radians: a flick says little about where it will end.
    pub largest_turn: f64,
    /// How far the camera looks ahead, over `look_ahead_seconds`.
    pub horizon: f64,
    /// A limit is on the camera's course if the forecast misses it by under this share of the way to it.
    pub course_width: f64,
    /// Metres added to that.
    pub course_margin: f64,
    /// Seconds in which a limit that is off the course is forgotten.
    pub limit_memory: f64,
    /// A change of distance by under this share is too small to raise an alarm or to search for.
    pub notable_zoom: f64,
    /// Look-ahead times for which an alarm may last before it starts to lose weight, and in which it then loses all.
    pub patience: [f64; 2],
    /// Seconds of calm after which a false alarm is forgiven.
    pub forgiveness: f64,
    /// Metres within which two alarms are the same one.
    pub same_alarm: f64,

    // Plan.
    /// The weight of a limit at the far end of the look-ahead. One that is due has 1.
    pub far_weight: f64,
    /// The share of the time to a limit in which the camera means to be there.
    pub punctuality: f64,
    /// Seconds: the quickest move that is planned.
    pub quickest_move: f64,

    // Drive.
    /// Seconds in which a move that has lost its reason comes to rest.
    pub coasting: f64,
    /// The most that a release speeds up, in logarithms of the distance a second squared, at a release of 1 s.
    pub release_acceleration: f64,

    // Prove.
    /// Logarithms of the distance a second: a wall that comes no faster is simply followed.
    pub gentle_push: f64,
    /// Seconds for which the full lens must have fitted before it comes back.
    pub lens_calm: f64,
    /// An occluder is waited for if it will have passed within this many times the grace.
    pub benefit_of_doubt: f64,

    // Slide and rise. A cost of 0.69 is as bad as half of the distance.
    /// The cost of a radian of slide.
    pub slide_cost: f64,
    /// The cost of a radian of rise.
    pub rise_cost: f64,
    /// Metres from the target within which the character fills the picture.
    pub crowded: f64,
    /// How many times over a loss of distance counts in there.
    pub crowded_cost: f64,
    /// The cost that a new choice must save, so that two equal ones do not take turns.
    pub switch_cost: f64,
    /// The same for each radian from the old choice to the new.
    pub switch_cost_per_radian: f64,
    /// How far ahead a choice is judged, in look-ahead times.
    pub choice_lead: f64,
    /// The weight of that moment against the present.
    pub choice_future_weight: f64,
    /// Seconds for which a choice stands before the camera goes back toward its boom.
    pub choice_dwell: f64,
    /// The share of the hand's turn that a slide or a rise may cancel.
    pub yield_to_hand: f64,

    // Shoulder swap. A side's worth is the logarithm of its distance, plus this much for all of its offset.
    pub offset_worth: f64,
    /// How much more the other side must be worth.
    pub swap_margin: f64,
    /// Seconds for which it must be so.
    pub swap_delay: f64,
    /// How long a swap takes, over `shoulder_seconds`: it goes twice as far as the offset.
    pub swap_time: f64,
}

pub(super) const TUNING: Tuning = Tuning {
    travel_smoothing: 0.03,
    turn_smoothing: 0.015,
    acceleration_smoothing: 0.025,
    tremor: 0.25,
    tremor_window: 0.15,
    deepest_sinking: 0.2,

    stroke_lead: 0.15,
    stop_lead: 0.1,
    travel_lead: 0.05,
    stroke_length: 1.0,
    largest_turn: 1.2,
    horizon: 1.0,
    course_width: 0.25,
    course_margin: 0.1,
    limit_memory: 0.08,
    notable_zoom: 0.12,
    patience: [1.3, 0.5],
    forgiveness: 1.5,
    same_alarm: 1.0,

    far_weight: 0.7,
    punctuality: 0.95,
    quickest_move: 0.05,

    coasting: 0.04,
    release_acceleration: 4.0,

    gentle_push: 1.0,
    lens_calm: 0.4,
    benefit_of_doubt: 1.1,

    slide_cost: 0.9,
    rise_cost: 0.9,
    crowded: 1.3,
    crowded_cost: 1.0,
    switch_cost: 0.04,
    switch_cost_per_radian: 0.15,
    choice_lead: 1.0,
    choice_future_weight: 0.6,
    choice_dwell: 0.3,
    yield_to_hand: 0.8,

    offset_worth: 0.6,
    swap_margin: 0.3,
    swap_delay: 0.1,
    swap_time: 2.0,
};
