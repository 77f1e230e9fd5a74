"""The verbs with which the runner checks code. Its check.cpp has the sequence and the faults."""

import contextlib
import json
import math
import re
import time
from functools import partial
from pathlib import Path
from typing import Any

from kernelscope_torch import checking, messages, on_cpu, sources, survey, trees
from kernelscope_torch.contestant import Contestant
from kernelscope_torch.definition import Definition
from kernelscope_torch.device import Device
from kernelscope_torch.form import Answer, Draw, Form, Verdict, problems_own_code
from kernelscope_torch.function import PlainFunction
from kernelscope_torch.gpumode import GpuModeTask
from kernelscope_torch.guard import Guard
from kernelscope_torch.kernelbench import KernelBench
from kernelscope_torch.library import Library
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.rounds import Rounds
from kernelscope_torch.timers import Timed
from kernelscope_torch.worker import Worker


class Replay(Worker):
    """Code is loaded once, as it may compile for minutes, and then meets case after case."""

    guard: Guard

    def __init__(self, request: Keys, folder: Path, source: sources.Source | None) -> None:
        """Only a problem of KernelBench has a `source`."""
        super().__init__(request, self._prepare_case)
        self.replay, self.folder, self.source = request["replay"], folder, source
        self.form = Form()
        self.contestants: dict[str, Contestant] = {}
        self.library: Library | None = None
        if self.replay["interprets"]:
            on_cpu.keep_on_cpu(pretends=True)

    def forget_case(self) -> None:
        super().forget_case()
        self.values = "own"
        self.draws: list[Draw] = []
        self.first: Draw | None = None
        self.rounds: Rounds | None = None
        self.reference: Contestant | None = None
        self.blind_spots = checking.BlindSpots()
        if self.source:
            # A model is built for the sizes of one case.
            self.form, self.contestants = Form(), {}
        self.form.forget_inputs()
        for each in self.contestants.values():
            each.start_case()

    def _prepare_case(self, request: Keys, device: Device) -> Timed | None:
        if self.source:
            with problems_own_code() if self.replay["own"] else contextlib.nullcontext():
                model = KernelBench(self.source, request, device)
                self._survey(model, model.sizes, model.originals)
            # The first call compiles and allocates, so it is never a trial.
            if not self.replay["candidateName"]:
                work = Timed(partial(model.baseline(), *model.originals))
                work.untimed()
                device.synchronize()
                return work
            if model.compiled is not None:
                model.compiled(*trees.copy_of(model.originals))
            self.form = model
        else:
            with problems_own_code():
                if request["case"] == 0:
                    self.form = self._load_form(self.replay["form"])
                listed = self.replay["workloads"]
                published = json.loads(listed[request["case"]]) if listed else {}
                self.form.choose(published, request["sizes"])
        self.form.forget_inputs()
        with problems_own_code():
            first = Draw(self.form.inputs(0))
        if not self.source:
            send("inputs", sizes=self.form.axes(), shapes=self.form.shapes_of(first.inputs))
            self._survey(self.form, self.form.axes(), first.inputs)
        # A problem that cannot run here fails now, before a contestant can get the blame. Nor can
        # anything that a contestant does when it is loaded bend this answer.
        if self.replay["candidateName"] or self.replay["reportedSource"]:
            self._answer_to(first)
            self.first = first
        if self.library:
            self.library.expect(self._answer_to(first).returned, self.device.name)
        return None

    def _survey(self, form: Form, sizes: dict[str, int], inputs: list[Any]) -> None:
        if self.replay["own"]:
            with problems_own_code():
                found = survey.of(form, inputs)
            send("inputs", sizes=sizes, shapes=form.shapes_of(inputs), survey=found)

    def _load_form(self, name: str) -> Form:
        if name == "function":
            if not self.device.is_gpu and self._names_cuda():
                on_cpu.keep_on_cpu()
            return PlainFunction(self.folder / "problem" / self.replay["problem"], self.device)
        if not self.device.is_gpu:
            on_cpu.keep_on_cpu()
        if name == "gpumode":
            return GpuModeTask()
        return Definition(self.folder, self.device, name == "sol")

    def _names_cuda(self) -> bool:
        """Sending work to the CPU slows each operator a little, so it is done only where needed."""
        texts = [each.read_text("utf-8") for each in (self.folder / "problem").rglob("*.py")]
        texts += [self.replay["candidateSource"], *self.replay["candidateFiles"].values()]
        return any(re.search(r"""\.cuda\b|["']cuda""", text) for text in texts)

    def take_library(self, hexadecimal: str) -> None:
        path = self.folder / "kernelscope_candidate.so"
        path.write_bytes(bytes.fromhex(hexadecimal))
        try:
            self.library = Library(path)
        except OSError as error:
            raise Failure("compile_error", "candidate-did-not-load", error) from error

    def _load_code(self, is_reported: bool) -> Any:
        symbol = self.form.entry_point
        if is_reported:
            path = sources.written(self.folder / "submission.py", self.replay["reportedSource"])
            return self.form.load(path, "submission", self.replay["reportedSymbol"] or symbol)
        if self.library:
            return self.form.around(self.library)
        path = sources.place_candidate(self.replay, self.folder)
        return self.form.load(path, "kernelscope_candidate", symbol)

    def load(self, role: str) -> None:
        if role in self.contestants:
            return
        if not self.contestants:
            self.guard = Guard(self.form.watched)
        is_reported = role == "reported"
        contestant = Contestant(role, self.form, self.device)
        try:
            loaded = self._load_code(is_reported)
        except (Exception, SystemExit) as error:
            raise messages.failure_for(error, self._load_failure(error, is_reported)) from error
        contestant.finish_call()
        self.guard.require_untouched()
        contestant.function = self.form.function_of(loaded)
        self.guard.require_untouched()
        self.contestants[role] = contestant

    def _load_failure(self, error: BaseException, is_reported: bool) -> Failure:
        text, name = messages.describe(error), self.replay["candidateName"]
        if is_reported:
            # The reported code has a time, so these very bytes loaded on another machine.
            return Failure("unavailable", "reported-did-not-load", text)
        if isinstance(error, SyntaxError) or str(error).startswith(messages.FAILED_BUILD):
            return Failure("compile_error", "candidate-did-not-compile", name, text)
        return Failure("compile_error", "candidate-did-not-load", text)

    def set_inputs(self, values: str, seed: int) -> Keys:
        if any(each.outputs for each in self.contestants.values()):
            # The runner has skipped a comparison, which would have done this.
            self.guard.require_untouched()
        self.values, self.draws = values, []
        if values == "round":
            self.rounds = self.rounds or Rounds(self.form, self.request["callsPerSample"])
            self.draws = self.rounds.advance()
            if self.work is None:
                self._prepare_timing()
            return {"applies": True}
        first, self.first, self.rounds = self.first, None, None
        if values in ("own", "fresh"):
            make = self.form.inputs if values == "own" else self.form.fresh_inputs
            # The answer waits for the call, as memory that the reference frees could hold it.
            with problems_own_code():
                self.draws = [first or Draw(make(seed))]
        elif (draw := self._other_values(values)) and self._reference_takes(draw):
            self.draws = [draw]
        return {"applies": bool(self.draws)}

    def _other_values(self, values: str) -> Draw | None:
        if values == "both-signs":
            return self.form.both_signs()
        if values == "other-weights":
            return self.form.other_weights()
        return self.form.large(values == "large-both-signs")

    def _reference_takes(self, draw: Draw) -> bool:
        """A copy of a model tries the inputs, so that unsuitable ones leave its state alone."""
        try:
            with problems_own_code():
                reference = draw.models[0] if draw.models else self.form.spare(self.form.reference)
            draw.answer = Answer(self.form, reference, draw.inputs)
        except Failure:
            return False
        if not checking.is_finite(draw.answer.tensors):
            return False
        if not draw.models:
            self.form.reference = reference
        return True

    def _prepare_timing(self) -> None:
        sides = [each.timed(lambda: self.draws) for each in self.contestants.values()]
        if "reported" not in self.contestants:
            reference = Contestant("reference", self.form, self.device)
            # A model that keeps a state may get no extra call, so its timed one gives the answer.
            gives_answers = self.form.keeps_state and self.form.compiled is None
            sides.insert(0, reference.timed(lambda: self.draws, gives_answers))
            self.reference = reference
            if not gives_answers:
                sides[0].untimed()
        self.baseline, self.work = sides[0], sides[-1]

    def call(self, role: str, how: str) -> None:
        self.contestants[role].run(self.draws, how)

    def _answer_to(self, draw: Draw) -> Answer:
        if draw.answer is None:
            timed, made = self.reference, None
            if timed and timed.outputs:
                made = timed.given[0].inputs, timed.outputs.pop()
            draw.answer = Answer(self.form, self.form.reference, draw.inputs, made)
            if self.values == "own" and checking.has_nan(draw.answer.tensors):
                raise Failure("unavailable", "reference-not-finite")
        return draw.answer

    def _judge(self, contestant: Contestant, draw: Draw, output: object) -> Verdict:
        answer, actual = self._answer_to(draw), trees.tensors_in(output)
        if self.values.startswith("large"):
            return Verdict(checking.holds_when_large(actual, answer.tensors, answer.nudged))
        is_own = self.values == "own"
        if is_own:
            self.form.learn_inputs(answer)
        if is_own or self.values == "both-signs":
            allowed = partial(self.form.surely_allowed, answer)
            self.blind_spots.add(answer.tensors[0], answer.scales[0], answer.inputs, allowed)
        verdict = self.form.judge(answer, output, is_own, contestant.role == "candidate")
        contestant.accepted_error = max(contestant.accepted_error, verdict.accepted_error)
        if not verdict.agrees:
            if checking.has_nan(answer.tensors):
                return Verdict()
            if not checking.is_finite(actual) and checking.is_finite(answer.tensors):
                verdict.notes.insert(0, notice("output-not-finite"))
            verdict.notes += draw.notes
            if contestant.role == "candidate" and self.form.has_exact_layout:
                verdict.notes.append(answer.worst_among(actual))
        return verdict

    def compare(self, role: str) -> Keys:
        """Judges a contestant's last calls. In a round, most need only look right."""
        self.guard.require_untouched()
        started = time.monotonic()
        contestant = self.contestants[role]
        outputs, contestant.outputs = contestant.outputs, []
        chosen = self.rounds.call_to_judge() if self.rounds else 0
        verdicts, changed = [], ""
        for call, (draw, output) in enumerate(zip(self.draws, outputs, strict=True)):
            answer, actual = self._answer_to(draw), trees.tensors_in(output)
            checking.require_layout(actual, answer.tensors, self.form.has_exact_layout)
            if call == chosen or answer.largest_error_in(actual) > 2 * contestant.accepted_error:
                verdicts.append(self._judge(contestant, draw, output))
                changed = changed or contestant.changed_input(call, answer)
        if self.rounds:
            self.rounds.seconds += time.monotonic() - started
        worst = max(
            verdicts,
            key=lambda each: (not each.passes_problem, not each.agrees, each.error),
            default=Verdict(),
        )
        return {
            "agrees": worst.agrees,
            "passesProblemsCheck": worst.passes_problem,
            "error": worst.error if math.isfinite(worst.error) else None,
            "tolerance": worst.tolerance,
            "notices": [] if worst.agrees else worst.notes,
            "changedInput": changed,
            "leftThread": contestant.left_a_thread,
            "blindTo": self.blind_spots.found(),
        }
