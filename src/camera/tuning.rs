//! The numbers that shape the camera's feel and are not settings.
//!
//! They were chosen on three seeds of plays in four game levels, for the least jolt at a given mean distance.
//! A few rare jumps make up much of the jolt, so judge a change on several seeds.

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
    /// Seconds over which the camera learns how steadily this hand turns.
    pub hand_memory: f64,

    // Sense.
    /// Seconds for which a hand that is speeding up is taken to go on doing so.
    pub stroke_lead: f64,
    /// The same for a hand that is slowing down.
    pub stop_lead: f64,
    /// A stroke up or down is expected to go on this far, over one sideways.
    pub pitch_follow_through: f64,
    /// Radians a second squared: more is a twitch, and says no more about the stroke.
    pub sharpest_stroke: f64,
    /// Seconds for which the target is taken to go on speeding up or slowing down over the ground.
    pub travel_lead: f64,
    /// Per second. A turn lasts this times the hand's mean square rate, over its mean square acceleration.
    pub steadiness: f64,
    /// Radians: a flick says little about where it will end.
    pub largest_turn: f64,
    /// A limit is on the camera's course if the forecast misses it by under this share of the way to it.
    pub course_width: f64,
    /// Metres added to that.
    pub course_margin: f64,
    /// Seconds in which a limit that is off the course is forgotten.
    pub limit_memory: f64,
    /// Seconds in which a new warning comes to be believed. Many last for a frame or two.
    pub conviction: f64,
    /// A change of distance by under this share is too small to raise an alarm or to search for.
    pub notable_zoom: f64,
    /// Look-ahead times for which an alarm may be in vain at no cost, and in which it then loses all its weight.
    pub patience: [f64; 2],
    /// Seconds of calm after which a false alarm is forgiven.
    pub forgiveness: f64,
    /// Metres within which two alarms are the same one.
    pub same_alarm: f64,

    // Plan.
    /// Seconds by which the camera means to be early at a limit, since the last of a move is its slowest.
    pub early: f64,
    /// A limit that is due within this share of the look-ahead is met in full.
    pub sure_within: f64,
    /// How fast the weight of a limit falls off after that.
    pub remoteness_power: f64,
    /// The share of the look-ahead that the shoulder offset heeds. It has a shorter way to go than the distance.
    pub shoulder_horizon: f64,
    /// Seconds: the quickest move that is planned. One that is too small to note may be quicker.
    pub quickest_move: f64,

    // Drive.
    /// Seconds in which a move that has lost its reason comes to rest.
    pub coasting: f64,
    /// Minimum distances added before the logarithm is taken, since the zoom of a faded character hardly shows.
    pub zoom_offset: f64,
    /// The most that a release speeds up, in logarithms of the distance a second squared, times `release_seconds`.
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
    /// How much dearer each further unit of that cost is, so that small turns come first.
    pub steepening: f64,
    /// Metres from the target within which the character fills the picture.
    pub crowded: f64,
    /// How many more times a loss of distance counts in there.
    pub crowded_cost: f64,
    /// The weight of the worst moment ahead, against the mean of them all: one dip takes long to undo.
    pub worst_moment: f64,
    /// The cost that a new choice must save, so that two equal ones do not take turns.
    pub switch_cost: f64,
    /// The same for each radian from the old choice to the new.
    pub switch_cost_per_radian: f64,
    /// How far ahead a choice is judged, in look-ahead times.
    pub choice_lead: f64,
    /// Seconds for which a choice stands before the camera goes back toward its boom.
    pub choice_dwell: f64,
    /// The share of the hand's turn that a slide or a rise may cancel.
    pub yield_to_hand: f64,
    /// Degrees a second: a slower hand is at rest.
    pub resting_hand: f64,
    /// Radians a second at which the camera may be pushed round the target, to spare it a jump.
    pub fastest_swerve: f64,
    /// Seconds in which a camera that has had to swerve means to have come in.
    pub swerve_seconds: f64,

    // Shoulder swap.
    /// A side's worth is the logarithm of its distance, plus this much for all of its offset.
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
    hand_memory: 3.0,

    stroke_lead: 0.2,
    stop_lead: 0.25,
    pitch_follow_through: 0.5,
    sharpest_stroke: 30.0,
    travel_lead: 0.1,
    steadiness: 30.0,
    largest_turn: 1.6,
    course_width: 0.25,
    course_margin: 0.1,
    limit_memory: 0.03,
    conviction: 0.02,
    notable_zoom: 0.12,
    patience: [0.8, 0.5],
    forgiveness: 1.5,
    same_alarm: 1.0,

    early: 0.04,
    sure_within: 0.2,
    remoteness_power: 1.3,
    shoulder_horizon: 0.6,
    quickest_move: 0.06,

    coasting: 0.03,
    zoom_offset: 0.5,
    release_acceleration: 5.0,

    gentle_push: 1.0,
    lens_calm: 0.4,
    benefit_of_doubt: 1.1,

    slide_cost: 1.0,
    rise_cost: 1.35,
    steepening: 0.5,
    crowded: 1.3,
    crowded_cost: 3.0,
    worst_moment: 0.3,
    switch_cost: 0.04,
    switch_cost_per_radian: 0.3,
    choice_lead: 1.15,
    choice_dwell: 0.1,
    yield_to_hand: 0.95,
    resting_hand: 2.0,
    fastest_swerve: 10.0,
    swerve_seconds: 0.18,

    offset_worth: 0.6,
    swap_margin: 0.25,
    swap_delay: 0.1,
    swap_time: 1.7,
};
