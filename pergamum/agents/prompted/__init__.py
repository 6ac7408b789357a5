"""The agents' work with a language model. It only ever sees passages, and only makes claims."""
