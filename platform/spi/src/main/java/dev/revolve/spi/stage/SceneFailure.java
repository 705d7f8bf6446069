package dev.revolve.spi.stage;

/** How an adapter says, in its own words, what went wrong in a scene. The manager adds the bundle and the scene. */
public final class SceneFailure extends RuntimeException {
    private final String problem;
    private final String remedy;

    public SceneFailure(String problem, String remedy) {
        super(problem + ". " + remedy);
        this.problem = problem;
        this.remedy = remedy;
    }

    public String problem() {
        return problem;
    }

    public String remedy() {
        return remedy;
    }
}
