package dev.revolve.spi.deploy;

/** A service for as long as one of the platform's own bundles is being replaced. What has gone will then come back. */
public record PlatformUpdate() {}
