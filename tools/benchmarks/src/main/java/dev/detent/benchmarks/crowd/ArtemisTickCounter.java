package dev.detent.benchmarks.crowd;

import com.artemis.Component;

/** The state of one function as an Artemis component. */
public abstract class ArtemisTickCounter extends Component {
    int ticks;
    float elapsed;
    int interval;
}
