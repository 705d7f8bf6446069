//! A square that the arrow keys move. Files in assets/ go into the bundle, for Host::load_image and load_font.
use revolve::{rgb, Canvas, Command, Frame, Host, Key, Result, Scene, State, Tick, WHITE};

const WIDTH: f32 = 1280.0;
const HEIGHT: f32 = 720.0;
const SIZE: f32 = 80.0;
const SPEED: f32 = 300.0;

/// Raise it when what is saved changes shape.
const STATE_VERSION: i32 = 1;

struct Level {
    x: f32,
    y: f32,
}

impl Scene for Level {
    fn load(host: &Host) -> Result<Self> {
        host.set_resolution(WIDTH as i32, HEIGHT as i32)?;
        Ok(Level { x: (WIDTH - SIZE) / 2.0, y: (HEIGHT - SIZE) / 2.0 })
    }

    fn update(&mut self, _host: &Host, tick: &Tick) -> Result<Command> {
        let step = SPEED * tick.seconds;
        self.x = (self.x + tick.axis(Key::LEFT, Key::RIGHT) * step).clamp(0.0, WIDTH - SIZE);
        self.y = (self.y + tick.axis(Key::UP, Key::DOWN) * step).clamp(0.0, HEIGHT - SIZE);
        Ok(if tick.pressed(Key::ESCAPE) { Command::Pop } else { Command::Stay })
    }

    fn draw(&self, canvas: &mut Canvas, _frame: &Frame) {
        canvas.clear(rgb(0x203040));
        canvas.rect(self.x, self.y, SIZE, SIZE, WHITE);
    }

    /// What survives a redeploy.
    fn save(&self) -> Option<State> {
        Some(State { version: STATE_VERSION, bytes: [self.x, self.y].map(f32::to_le_bytes).concat() })
    }

    /// A state of another shape is left behind, and the scene starts afresh.
    fn restore(&mut self, state: State) -> Result {
        if state.version == STATE_VERSION && state.bytes.len() == 8 {
            self.x = f32::from_le_bytes(state.bytes[..4].try_into()?);
            self.y = f32::from_le_bytes(state.bytes[4..].try_into()?);
        }
        Ok(())
    }
}

revolve::scenes! { "@ID@" => Level }
