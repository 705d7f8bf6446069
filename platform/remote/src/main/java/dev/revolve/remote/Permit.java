package dev.revolve.remote;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.deploy.DeployedBundles;
import java.security.PublicKey;
import java.util.List;
import org.apache.sshd.common.config.keys.KeyUtils;

/**
 * What one key may do.
 *
 * @param prefixes what the names of its bundles begin with; any name will do if there are none
 */
record Permit(PublicKey key, String comment, boolean administrator, List<String> prefixes) {
    /** Like "alice@studio SHA256:...". */
    String owner() {
        return (comment + " " + KeyUtils.getFingerPrint(key)).strip();
    }

    /** Throws unless the key may change this bundle. */
    void require(String bundle, DeployedBundles deployed) {
        if (!administrator && deployed.platform().contains(bundle)) {
            throw new UserException(bundle + " is part of the platform, which only an administrator's key may change.");
        }
        if (!prefixes.isEmpty() && prefixes.stream().noneMatch(bundle::startsWith)) {
            throw new UserException("This key may not change " + bundle
                    + ". It is for the bundles whose names begin with " + String.join(" or ", prefixes) + ".");
        }
    }
}
