/** The remote shell, on Apache MINA SSHD. */
@NullMarked
package dev.revolve.remote;

import org.jspecify.annotations.NullMarked;
