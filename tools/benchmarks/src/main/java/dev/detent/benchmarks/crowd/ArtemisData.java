package dev.detent.benchmarks.crowd;

import com.artemis.Component;

/** The state of one behaviour as an Artemis component. */
public abstract class ArtemisData extends Component {
    int ticks;
    float elapsed;
    int interval;
}
