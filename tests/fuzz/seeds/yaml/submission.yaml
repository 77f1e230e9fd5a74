# A KernelIndex submission bundle, written by KernelScope.
# Source: FlashInfer-Bench · https://github.com/flashinfer-ai/flashinfer-bench
projects:
  - apiVersion: kernelindex.dev/v1alpha1
    kind: SoftwareProject
    metadata:
      name: unknown
      title: unknown
    spec:
      name: unknown
operations:
  - apiVersion: kernelindex.dev/v1alpha1
    kind: OperationSpec
    metadata:
      name: gemm-n16-k32
      title: gemm_n16_k32
    spec:
      axes:
        k:
          role: constant
          type: integer
          value: 32
        m:
          role: variable
          type: integer
        "n":
          role: constant
          type: integer
          value: 16
      family: gemm
      inputs:
        - name: a
          tensor:
            dtype: bf16
            shape:
              - m
              - k
        - name: b
          tensor:
            dtype: bf16
            shape:
              - "n"
              - k
      outputs:
        - name: c
          tensor:
            dtype: bf16
            shape:
              - m
              - "n"
      reference:
        artifact:
          digest: sha256:8684a29f6595b44b1665785efec53cee3de182bfb6deb5ea1dd481f941e46fa4
          uri: "urn:sha256:8684a29f6595b44b1665785efec53cee3de182bfb6deb5ea1dd481f941e46fa4"
        language: python
      semantics:
        determinism: unspecified
        mutation: none
workloads:
  - apiVersion: kernelindex.dev/v1alpha1
    kind: WorkloadCase
    metadata:
      name: gemm-n16-k32
      title: gemm_n16_k32
    spec:
      axes:
        m: 4
      correctness:
        comparator: flashinfer_bench_eval
      operationSpecDigest: sha256:2d6636a5721dd5371626739a046e5c679f8ce7b3ef3dea6609486bfe47b00c12
      tensors:
        a:
          dtype: bf16
          shape:
            - 4
            - 32
        b:
          dtype: bf16
          shape:
            - 16
            - 32
implementations:
  - projectSlug: unknown
    manifest:
      apiVersion: kernelindex.dev/v1alpha1
      kind: ImplementationRevision
      metadata:
        name: old
        title: old
      spec:
        callable:
          language: unknown
          symbol: old
        licensing: {}
        operation:
          specDigest: sha256:2d6636a5721dd5371626739a046e5c679f8ce7b3ef3dea6609486bfe47b00c12
        projectRevision: {}
        support:
          dtypes: []
          hardwareArchitectures: []
runs:
  - run:
      apiVersion: kernelindex.dev/v1alpha1
      kind: BenchmarkRun
      metadata:
        name: flashinfer-bench-trace-gemm-n16-k32-old-w1
        title: gemm_n16_k32
      spec:
        environmentDigest: sha256:02da22fadcbc01b0c7ad0bcdb8d61c48e9f106a8a1d22ef9edb7ea1f9567e2db
        implementationDigest: sha256:cbeb03834ec82a79fe6b4bf7e8cedacfef72a8e4a0189e0f67ceee615654d7d6
        observedAt: "1970-01-01T00:00:00Z"
        protocolDigest: sha256:1bb46eb87db5230497444e32f150ef7fa5a089b4cc07be74e1eb1af115560cb7
        sourceNative:
          externalId: gemm_n16_k32/old/w1
          source: flashinfer-bench-trace
        status: passed
        timing:
          latencyNs:
            mean: 10000
          primaryStatistic: mean
        workloadDigest: sha256:479c0f1f7a764070b75b07c9ec78f2073d2d2fa533cd6291dffc1c93cbc8268c
    protocol:
      apiVersion: kernelindex.dev/v1alpha1
      kind: BenchmarkProtocol
      metadata:
        name: flashinfer-bench-own-trace
        title: "FlashInfer-Bench · harness reported"
      spec:
        comparability:
          family: flashinfer_bench_own_trace
          notes: "The mean of the trials' medians. A trace does not say whether CUPTI or CUDA events timed it, or what was in the cache."
        harness:
          name: FlashInfer-Bench
          repository: "https://github.com/flashinfer-ai/flashinfer-bench"
        measurement:
          primaryStatistic: mean
          timer: harness_reported
    environment:
      apiVersion: kernelindex.dev/v1alpha1
      kind: ExecutionEnvironment
      metadata:
        name: flashinfer-bench-nvidia-l4
        title: "FlashInfer-Bench · NVIDIA L4"
      spec:
        hardware:
          architecture: sm_89
          product: "NVIDIA L4"
          vendor: nvidia
        software:
          libraries:
            torch: "2.9"
