//! A bot that works out where the ball can be cut off, and shoots as soon as a shot can't be, from any distance.
use revolve::bot::{Bot, GameInfo, Pod, Setup, Vector, World};
use revolve::Result;

const INTERCEPT_COLOR: u32 = 0xFFB794F6;
const SHOT_COLOR: u32 = 0xFFFFC857;
const LOOK_AHEAD_STEPS: u16 = 30;
const LOOK_AHEAD_SECONDS: f32 = 0.05;

struct Sniper {
    game: GameInfo,
}

impl Sniper {
    /// Where a ball is at each moment of the near future, off the side walls too.
    fn flight(&self, mut at: Vector, mut velocity: Vector) -> impl Iterator<Item = (f32, Vector)> + '_ {
        let wall = self.game.height / 2.0 - self.game.ball_radius;
        (1..=LOOK_AHEAD_STEPS).map(move |step| {
            velocity = velocity * (1.0 - self.game.ball_friction * LOOK_AHEAD_SECONDS);
            at = at + velocity * LOOK_AHEAD_SECONDS;
            if at.y.abs() > wall {
                (at.y, velocity.y) = (wall.copysign(at.y), -0.7 * velocity.y);
            }
            (f32::from(step) * LOOK_AHEAD_SECONDS, at)
        })
    }

    /// How far short of a point a pod falls, if it runs for it for that long.
    fn shortfall(&self, pod: &Pod, seconds: f32, point: Vector) -> f32 {
        let glide = seconds / (1.0 + self.game.pod_friction * seconds * 0.7);
        let run = self.game.move_force / self.game.pod_mass / self.game.pod_friction * (seconds - glide);
        (point - pod.position - pod.velocity * glide).length() - run - self.game.pod_radius - self.game.ball_radius
    }

    /// The first moment and place at which a pod can reach the ball.
    fn intercept(&self, pod: &Pod, world: &World) -> (f32, Vector) {
        let ready = pod.cooldown as f32 / self.game.ticks_per_second as f32;
        self.flight(world.ball_position, world.ball_velocity)
            .find(|&(seconds, at)| seconds >= ready && self.shortfall(pod, seconds, at) < 0.0)
            .unwrap_or((2.0 + (world.ball_position - pod.position).length() / 300.0, world.ball_position))
    }

    /// How good a shot is: by how much the nearest opponent misses it, and whether it goes in.
    fn rate(&self, world: &World, velocity: Vector) -> f32 {
        let mut margin = 60f32;
        let mut progress = 0.0;
        for (seconds, at) in self.flight(world.ball_position, velocity) {
            margin = world.teams[1].pods().iter().map(|pod| self.shortfall(pod, 0.7 * seconds, at)).fold(margin, f32::min);
            if at.x > self.game.width / 2.0 {
                let inside = at.y.abs() < self.game.goal_width / 2.0 - 2.0 * self.game.ball_radius;
                return if inside { margin } else { margin.min(0.0) - 60.0 };
            }
            progress = at.x - world.ball_position.x;
        }
        margin.min(0.0) - 100.0 + progress / 20.0
    }

    fn carry(&self, setup: &Setup, world: &World, pod: &mut Pod) {
        let (rating, aim) = (-24..=24)
            .map(|slope: i16| Vector::new(1.0, f32::from(slope * slope.abs()) / 250.0))
            .map(|way| way * (1.0 / way.length()))
            .map(|aim| (self.rate(world, pod.velocity + aim * self.game.shoot_speed), aim))
            .fold((f32::MIN, Vector::default()), |best, shot| if shot.0 > best.0 { shot } else { best });
        let pressed = world.teams[1].pods().iter().any(|other| self.shortfall(other, 0.2, world.ball_position) < 15.0);
        if rating > 0.0 || pressed {
            pod.shoot(aim);
            if setup.debug() {
                setup.line(world.ball_position, world.ball_position + aim * 200.0, SHOT_COLOR);
            }
        } else {
            run(pod, Vector::new(self.game.width / 2.0, 0.0), 0.2);
        }
    }
}

/// Steers for a point, from where the pod will be in that many seconds.
fn run(pod: &mut Pod, target: Vector, foresight: f32) {
    pod.push((target - pod.position - pod.velocity * foresight) * 0.05);
}

impl Bot for Sniper {
    fn init(setup: &Setup) -> Result<Self> {
        Ok(Sniper { game: *setup.game() })
    }

    fn play(&mut self, setup: &Setup, world: &mut World) -> Result {
        let seen = *world;
        let own = seen.teams[0].pods();
        let keeper = (own.len() > 1).then(|| own.len() - 1);
        let effort = |index: usize| self.intercept(&own[index], &seen).0 * if keeper == Some(index) { 1.8 } else { 1.0 };
        let chaser = (0..own.len()).min_by(|&a, &b| effort(a).total_cmp(&effort(b)));
        let (ball, home) = (seen.ball_position, Vector::new(-self.game.width / 2.0, 0.0));
        let attacking = own.iter().any(Pod::carries);
        for (index, pod) in world.teams[0].pods_mut().iter_mut().enumerate() {
            if pod.carries() {
                self.carry(setup, &seen, pod);
            } else if chaser == Some(index) && !attacking {
                let (seconds, point) = self.intercept(pod, &seen);
                run(pod, point, seconds.min(0.25));
                if setup.debug() {
                    setup.circle(point, self.game.pod_radius, INTERCEPT_COLOR);
                }
            } else if keeper == Some(index) {
                run(pod, home + (ball - home) * (70.0 / (ball - home).length().max(70.0)), 0.2);
            } else {
                let lead = if attacking { 150.0 } else { -150.0 };
                run(pod, Vector::new(ball.x + lead, ball.y * 0.3 + 70.0 * (index as f32 - 0.5)), 0.2);
            }
        }
        Ok(())
    }
}

revolve::bot! { Sniper, name: "Sniper", version: "1.0", author: "Revolve", pods: 1..=6 }
