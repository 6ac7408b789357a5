# A small English model, in 8 bits: 23 MB, under the Apache 2.0 licence.
embedding_profile:
  profile_id: PP-EMB-MINILM-001
  profile_version: 1.0.0
  provider: onnx
  model: Xenova/all-MiniLM-L6-v2
  revision: 751bff37182d3f1213fa05d7196b954e230abad9
  weights: onnx/model_quantized.onnx
  dimensions: 384
  max_tokens: 256
  languages: [en]
