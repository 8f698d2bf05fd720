/** Stands in for the Words course's interface. It is empty, since the return types vary. */
public interface WordProcessorInterface {}
