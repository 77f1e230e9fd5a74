"""Describes one call of a user's problem: its tensors, and the least that it must move and do."""

import inspect
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from kernelscope_torch import trees
from kernelscope_torch.form import Form
from kernelscope_torch.messages import Failure, Keys

# These do no product and read all of what they are given, as the operators do that PyTorch tags as
# pointwise or as reductions. One that gathers, such as an embedding, may read only a part.
WHOLE_READERS = """
    _to_copy clone copy contiguous cat stack constant_pad_nd flip roll repeat tril triu where
    masked_fill fill zero hardswish glu _prelu_kernel log_sigmoid_forward native_dropout bernoulli
    _softmax _safe_softmax _log_softmax native_layer_norm native_group_norm native_batch_norm
    cudnn_batch_norm miopen_batch_norm _native_batch_norm_legit _fused_rms_norm sum mean prod amax
    amin max min argmax argmin aminmax all any var std var_mean logsumexp linalg_vector_norm cumsum
    cumprod sort topk avg_pool2d avg_pool3d _adaptive_avg_pool2d _adaptive_avg_pool3d mse_loss
    max_pool2d_with_indices max_pool3d_with_indices smooth_l1_loss huber_loss _local_scalar_dense
""".split()  # noqa: SIM905
# These read no values.
MAKERS = (
    "empty",
    "zeros",
    "ones",
    "full",
    "rand",
    "arange",
    "scalar_tensor",
    "new_",
    "_unsafe_view",
)
CPU_ATTENTION = "_scaled_dot_product_flash_attention_for_cpu"
PRECISIONS = ("fp32", "tf32", "fp16", "bf16", "fp8", "fp4")


def _type_name(tensor: Tensor) -> str:
    name = str(tensor.dtype).removeprefix("torch.")
    for long, short in (("bfloat", "bf"), ("float", "fp")):
        name = name.replace(long, short)
    return name


def _address(tensor: Tensor) -> int:
    return int(tensor.untyped_storage().data_ptr())


def _bytes_in(tensor: Tensor) -> int:
    """A dimension that is broadcast counts once."""
    extents = [size for size, step in zip(tensor.shape, tensor.stride(), strict=True) if step]
    return int(torch.Size(extents).numel() * tensor.element_size())


class _Counter(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []
        self.unknown, self.flops, self.precision = "", 0.0, "fp32"
        self.made: set[int] = set()
        # These are about the storages that were there before the call, such as inputs and weights.
        # They have the size of each, and the bytes of each part of it that was read or written.
        self.sizes: dict[int, int] = {}
        self.reads: dict[int, dict[object, int]] = {}
        self.writes: dict[int, dict[object, int]] = {}

    def _note(self, accesses: dict[int, dict[object, int]], value: Any) -> None:
        for each in trees.tensors_in(value):
            if (at := _address(each)) not in self.made:
                self.sizes[at] = each.untyped_storage().nbytes()
                part = each.storage_offset(), _bytes_in(each)
                accesses.setdefault(at, {})[part] = _bytes_in(each)

    def bytes_in(self, accesses: dict[int, dict[object, int]]) -> int:
        return sum(min(self.sizes[at], sum(parts.values())) for at, parts in accesses.items())

    def _count_product(self, function: Any, name: str, args: Any, kwargs: Any, out: Any) -> bool:
        from torch.utils.flop_counter import flop_registry

        is_cpus = name == CPU_ATTENTION
        known_as = torch.ops.aten._scaled_dot_product_flash_attention if is_cpus else None
        if not (formula := flop_registry.get(known_as or function.overloadpacket)):
            return False
        names = [each.name for each in function._schema.arguments]
        is_causal = (dict(zip(names, args, strict=False)) | kwargs).get("is_causal")
        if is_causal and args[0].shape[-2] != args[1].shape[-2]:
            return False
        # The counter ignores that causal attention skips half of its products.
        self.flops += formula(*args, **kwargs, out_val=out) / (2 if is_causal else 1)
        precision = _type_name(min(trees.tensors_in(args[:3]), key=Tensor.element_size))
        precision = precision.partition("_")[0]
        if precision == "fp32" and "conv" in name:
            precision = "tf32"
        if precision in PRECISIONS:
            self.precision = max(self.precision, precision, key=PRECISIONS.index)
        return precision in PRECISIONS

    def __torch_dispatch__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        out = function(*args, **kwargs)
        name = function.overloadpacket.__name__.removesuffix("_")
        given = set(map(_address, trees.tensors_in([args, kwargs])))
        self.made |= set(map(_address, trees.tensors_in(out))) - given
        if function.is_view or name.startswith(MAKERS):
            return out
        if name not in self.operators:
            self.operators.append(name)
        is_whole = function.namespace == "aten" and (
            name in WHOLE_READERS or {"pointwise", "reduction"} & {t.name for t in function.tags}
        )
        if not self._count_product(function, name, args, kwargs, out) and not is_whole:
            self.unknown = self.unknown or f"{function.namespace}::{name}"
        overwrites = name in ("copy", "fill", "zero")
        others = {key: value for key, value in kwargs.items() if key != "out"}
        self._note(self.reads, [args[int(overwrites) :], others])
        self._note(self.writes, out)
        return out


def _described(names: list[str], values: list[Any]) -> list[Keys]:
    tensors = []
    for index, value in enumerate(values):
        name = names[index] if index < len(names) else f"input{index}"
        parts = trees.tensors_in(value)
        for part, each in enumerate(parts):
            own = name if len(parts) == 1 else f"{name}_{part}"
            tensors.append({"name": own, "dtype": _type_name(each), "shape": list(each.shape)})
    return tensors


def _parameters_of(reference: Any) -> list[str]:
    try:
        parameters = inspect.signature(getattr(reference, "forward", reference)).parameters
    except ValueError:
        return []
    return [name for name, each in parameters.items() if each.kind < each.VAR_POSITIONAL]


def of(form: Form, inputs: list[Any]) -> Keys:
    reference, inputs = form.spare(form.reference), trees.copy_of(inputs)
    with _Counter() as counter:
        returned = reference(*inputs)
    written = [each for each in trees.tensors_in(inputs) if _address(each) in counter.writes]
    # Only the plain form takes an input that is written to for an output.
    results = [returned] if trees.tensors_in(returned) or form.keeps_state else [written]
    if not (outputs := trees.tensors_in(results)):
        raise Failure("unavailable", "no-outputs", type(returned).__name__)
    moved = counter.bytes_in(counter.reads)
    moved += 0 if form.keeps_state else counter.bytes_in(counter.writes)
    # An output that is only a view of an input takes no work.
    parts = {(_address(each), each.storage_offset()): _bytes_in(each) for each in outputs}
    counted = counter.made | (counter.writes.keys() if form.keeps_state else set())
    moved += sum(size for (at, _), size in parts.items() if at in counted)
    return {
        "inputs": _described(_parameters_of(reference), inputs),
        "outputs": _described(["out"], results),
        "operators": counter.operators,
        "unknownOperator": counter.unknown,
        "bytes": moved,
        "flops": counter.flops,
        "precision": counter.precision,
    }
