"""TensorFlow's GraphDef and SavedModel, without TensorFlow."""
