package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneKind;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.SceneProperties;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;

/**
 * Knows which bundle owns each scene id. A new service waits until it is accepted, by a hand-over or by catching up;
 * one that was refused for its id takes the id when it comes free.
 */
final class Catalog {

    private final Map<ServiceReference<Scene>, Offer> offers = new HashMap<>();
    private final Map<ServiceReference<Scene>, Bundle> waiting = new LinkedHashMap<>();
    private final Map<String, Offer> owners = new HashMap<>();
    private final Set<Offer> refused = new LinkedHashSet<>();
    private final Set<Bundle> dismissed = Collections.newSetFromMap(new WeakHashMap<>());
    private volatile List<SceneProperties> listed = List.of();

    synchronized void add(ServiceReference<Scene> reference, Bundle bundle) {
        if (!dismissed.contains(bundle)) {
            waiting.put(reference, bundle);
        }
    }

    /** Ignores these bundles from now on, and returns their services, which must be withdrawn. */
    synchronized List<ServiceReference<Scene>> dismiss(Collection<Bundle> bundles) {
        dismissed.addAll(bundles);
        waiting.values().removeIf(bundles::contains);
        return offers.values().stream()
                .filter(offer -> bundles.contains(offer.bundle))
                .map(offer -> offer.reference)
                .toList();
    }

    /** Returns the offer, whose scenes must now end, if it had come so far. */
    synchronized @Nullable Offer withdraw(ServiceReference<Scene> reference) {
        waiting.remove(reference);
        Offer offer = offers.remove(reference);
        if (offer != null) {
            offer.withdrawn = true;
            refused.remove(offer);
            owners.remove(offer.id(), offer);
        }
        return offer;
    }

    /** What these bundles offer, by id. Throws if one is malformed, or wants an id that stays taken. */
    synchronized Map<String, Offer> candidatesFrom(Collection<Bundle> bundles, Predicate<Bundle> leaving) {
        Map<String, Offer> candidates = new LinkedHashMap<>();
        for (Map.Entry<ServiceReference<Scene>, Bundle> entry : List.copyOf(waiting.entrySet())) {
            if (bundles.contains(entry.getValue())) {
                Offer offer = offerOf(entry.getKey(), entry.getValue());
                Offer rival = candidates.putIfAbsent(offer.id(), offer);
                Offer owner = owners.get(offer.id());
                if (rival != null || (owner != null && !leaving.test(owner.bundle))) {
                    throw conflict(offer, rival != null ? rival : requireNonNull(owner));
                }
            }
        }
        return candidates;
    }

    synchronized void accept(Collection<Offer> candidates) {
        for (Offer offer : candidates) {
            waiting.remove(offer.reference);
            if (!offer.withdrawn) {
                owners.put(offer.id(), offer);
            }
        }
    }

    /** Accepts all that can be, publishes the list, and returns why the rest can't. */
    synchronized List<FaultException> catchUp() {
        List<FaultException> problems = new ArrayList<>();
        refused.removeIf(offer -> owners.putIfAbsent(offer.id(), offer) == null);
        waiting.forEach((reference, bundle) -> {
            try {
                Offer offer = offerOf(reference, bundle);
                Offer owner = owners.putIfAbsent(offer.id(), offer);
                if (owner != null) {
                    refused.add(offer);
                    problems.add(conflict(offer, owner));
                }
            } catch (FaultException e) {
                problems.add(e);
            }
        });
        waiting.clear();
        List<SceneProperties> now = owners().stream().map(offer -> offer.scene).toList();
        if (!now.equals(listed)) {
            listed = now;
        }
        return problems;
    }

    private Offer offerOf(ServiceReference<Scene> reference, Bundle bundle) {
        return offers.computeIfAbsent(reference, _ -> new Offer(reference, bundle));
    }

    private static FaultException conflict(Offer offer, Offer owner) {
        return new FaultException(Fault.of(
                offer.bundle,
                "its scene id '" + offer.id() + "' already belongs to " + owner.scene.bundleName() + " (bundle "
                        + owner.bundle.getBundleId() + ")",
                "Give the scene another id, or undeploy " + owner.scene.bundleName() + "."));
    }

    synchronized @Nullable Offer owner(String id) {
        return owners.get(id);
    }

    /** In the order for a menu. */
    synchronized List<Offer> owners() {
        return owners.values().stream()
                .sorted(Comparator.comparing(offer -> offer.scene, SceneProperties.MENU_ORDER))
                .toList();
    }

    /** The menu or the pause screen to use: of those without a fault, content's before ours, and then the first by id. */
    synchronized Optional<Offer> best(SceneKind kind) {
        return owners.values().stream()
                .filter(offer -> offer.scene.kind() == kind && !offer.scene.hidden() && offer.fault == null)
                .max(Comparator.comparing(
                                (Offer offer) -> !offer.scene.bundleName().startsWith("dev.revolve."))
                        .thenComparing(Offer::id, Comparator.reverseOrder()));
    }

    /** What scenes see. It stands still during a hand-over, so that a menu does not flicker. */
    List<SceneProperties> listed() {
        return listed;
    }
}
