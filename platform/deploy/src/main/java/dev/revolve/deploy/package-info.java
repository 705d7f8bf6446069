/**
 * The list of deployed bundles and the redeploy pipeline: stage a private copy, check, install, hand over, probation.
 * One change runs at a time, on the pipeline's thread.
 */
@NullMarked
package dev.revolve.deploy;

import org.jspecify.annotations.NullMarked;
