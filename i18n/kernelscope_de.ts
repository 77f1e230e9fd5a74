<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>Aufruf: %1 [Optionen] %2</translation>
    </message>
    <message>
        <source>table, json, csv or markdown.</source>
        <translation>table, json, csv oder markdown.</translation>
    </message>
    <message>
        <source>Only matching runs, such as &apos;gemm gpu:b200 latency&lt;2ms&apos;.</source>
        <translation>Nur passende Läufe, etwa &apos;gemm gpu:b200 latency&lt;2ms&apos;.</translation>
    </message>
    <message>
        <source>A run&apos;s digest, the start of it, or its external id.</source>
        <translation>Digest eines Laufs, dessen Anfang oder die externe ID.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet eines von %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>Serving runs, which are not shown: %1.</source>
        <translation>Serving-Läufe, die nicht gezeigt werden: %1.</translation>
    </message>
    <message>
        <source>Unrelated files, which were passed over: %1.</source>
        <translation>Übergangene fremde Dateien: %1.</translation>
    </message>
    <message>
        <source>No loaded run has the ID &quot;%1&quot;.</source>
        <translation>Kein geladener Lauf hat die ID „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it fits %2 runs, such as %3.</source>
        <translation>„%1“ ist mehrdeutig: Es passt auf %2 Läufe, etwa %3.</translation>
    </message>
    <message>
        <source>How far from 1 a ratio still matches. The default is 5.</source>
        <translation>Wie weit ein Verhältnis von 1 abweichen darf und noch als gleich gilt. Vorgabe: 5.</translation>
    </message>
    <message>
        <source>--margin takes a percentage from 0 to below 100.</source>
        <translation>--margin erwartet einen Prozentwert von 0 bis unter 100.</translation>
    </message>
    <message>
        <source>Pairs: %1. Only in BEFORE: %2. Only in AFTER: %3.</source>
        <translation>Paare: %1. Nur in BEFORE: %2. Nur in AFTER: %3.</translation>
    </message>
    <message>
        <source>compare needs --run ID twice or more; the first is the baseline.</source>
        <translation>compare braucht --run ID mindestens zweimal; der erste Lauf ist die Referenz.</translation>
    </message>
    <message>
        <source>Compares two files or folders, workload by workload.</source>
        <translation>Vergleicht zwei Dateien oder Ordner, Workload für Workload.</translation>
    </message>
    <message>
        <source>diff needs two paths: BEFORE and AFTER.</source>
        <translation>diff braucht zwei Pfade: BEFORE und AFTER.</translation>
    </message>
    <message>
        <source>Lists what a rerun can use, and says why a GPU is missing.</source>
        <translation>Listet die Geräte für eine Nachmessung auf und sagt, warum eine GPU fehlt.</translation>
    </message>
    <message>
        <source>devices takes no paths.</source>
        <translation>devices nimmt keine Pfade an.</translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation>Keine GPU: %1</translation>
    </message>
    <message>
        <source>Writes runs to a file.</source>
        <translation>Schreibt Läufe in eine Datei.</translation>
    </message>
    <message>
        <source>Runs written to %1: %2.</source>
        <translation>Nach %1 geschriebene Läufe: %2.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. The fields are %2.</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind %2.</translation>
    </message>
    <message>
        <source>Lists runs with their ranks.</source>
        <translation>Listet Läufe mit ihren Rängen auf.</translation>
    </message>
    <message>
        <source>A key of the JSON output, or latency. A leading - reverses.</source>
        <translation>Ein Schlüssel der JSON-Ausgabe oder latency. Ein - davor kehrt die Reihenfolge um.</translation>
    </message>
    <message>
        <source>At most this many runs.</source>
        <translation>Höchstens so viele Läufe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. See kernelscope --help.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei. Siehe kernelscope --help.</translation>
    </message>
    <message>
        <source>There is no display for the window. kernelscope --help lists the commands that need none.</source>
        <translation>Für das Fenster gibt es kein Display. kernelscope --help nennt die Befehle, die keines brauchen.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Shrink the workload, the batch first, until it fits.</source>
        <translation>Den Workload verkleinern, zuerst den Batch, bis er passt.</translation>
    </message>
    <message>
        <source>Untimed runs before them.</source>
        <translation>Ungemessene Durchläufe davor.</translation>
    </message>
    <message>
        <source>cold flushes L2 before each trial; warm does not.</source>
        <translation>cold leert L2 vor jedem Durchlauf, warm nicht.</translation>
    </message>
    <message>
        <source>default (as in PyTorch: convolutions only), on or off.</source>
        <translation>default (wie in PyTorch: nur Faltungen), on oder off.</translation>
    </message>
    <message>
        <source>Stop a runner that says nothing for this long.</source>
        <translation>Einen Runner beenden, der so lange schweigt.</translation>
    </message>
    <message>
        <source>Print the plan and run nothing.</source>
        <translation>Den Plan ausgeben und nichts ausführen.</translation>
    </message>
    <message>
        <source>Write the inputs, weights and output there as .npy files.</source>
        <translation>Eingaben, Gewichte und Ausgabe dort als .npy-Dateien ablegen.</translation>
    </message>
    <message>
        <source>--device takes cuda, cuda:N or cpu, not &quot;%1&quot;.</source>
        <translation>--device erwartet cuda, cuda:N oder cpu, nicht „%1“.</translation>
    </message>
    <message>
        <source>The free memory of %1 is unknown, so --fit changes nothing.</source>
        <translation>Der freie Speicher von %1 ist unbekannt, daher ändert --fit nichts.</translation>
    </message>
    <message>
        <source>as reported</source>
        <translation>wie berichtet</translation>
    </message>
    <message>
        <source>--device cpu runs the reference at a small size.</source>
        <translation>--device cpu führt die Referenzimplementierung in kleiner Größe aus.</translation>
    </message>
    <message>
        <source>--fit shrinks the workload.</source>
        <translation>--fit verkleinert den Workload.</translation>
    </message>
    <message>
        <source>rerun needs either --run ID or --query Q.</source>
        <translation>rerun braucht entweder --run ID oder --query Q.</translation>
    </message>
    <message>
        <source>No run matches the query.</source>
        <translation>Kein Lauf passt zur Abfrage.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>reported</source>
        <translation>berichtet</translation>
    </message>
    <message>
        <source>CPU run</source>
        <translation>CPU-Lauf</translation>
    </message>
    <message>
        <source>rerun</source>
        <translation>Nachmessung</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Primary measurement</source>
        <translation>Hauptmesswert</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>Zitat</translation>
    </message>
    <message>
        <source>Shows all that is known about one run.</source>
        <translation>Zeigt alles, was über einen Lauf bekannt ist.</translation>
    </message>
    <message>
        <source>show needs exactly one --run ID.</source>
        <translation>show braucht genau ein --run ID.</translation>
    </message>
    <message>
        <source>Checks each manifest against its schema, and recomputes each digest.</source>
        <translation>Prüft jedes Manifest gegen sein Schema und berechnet jeden Digest neu.</translation>
    </message>
    <message>
        <source>verify needs a file or a folder.</source>
        <translation>verify braucht eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>Faults: %1. Runs: %2. Manifests checked: %3. Files: %4, and %5 unrelated.</source>
        <translation>Fehler: %1. Läufe: %2. Geprüfte Manifeste: %3. Dateien: %4, dazu %5 fremde.</translation>
    </message>
    <message>
        <source>Serving runs, which were not checked: %1.</source>
        <translation>Serving-Läufe, die nicht geprüft wurden: %1.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 gegenüber %3)</translation>
    </message>
    <message>
        <source>the baseline is not ranked, as %1</source>
        <translation>die Referenz hat keinen Rang (%1)</translation>
    </message>
    <message>
        <source>the candidate is not ranked, as %1</source>
        <translation>der Kandidat hat keinen Rang (%1)</translation>
    </message>
    <message>
        <source>the workloads differ</source>
        <translation>die Workloads sind verschieden</translation>
    </message>
    <message>
        <source>the problem&apos;s size is unconfirmed</source>
        <translation>die Größe der Aufgabe ist unbestätigt</translation>
    </message>
    <message>
        <source>the metrics differ</source>
        <translation>die Metriken sind verschieden</translation>
    </message>
    <message>
        <source>the protocols differ</source>
        <translation>die Protokolle sind verschieden</translation>
    </message>
    <message>
        <source>the GPUs differ</source>
        <translation>die GPUs sind verschieden</translation>
    </message>
    <message>
        <source>the environments differ</source>
        <translation>die Umgebungen sind verschieden</translation>
    </message>
    <message>
        <source>a mean is not above zero</source>
        <translation>ein Mittelwert ist nicht größer als null</translation>
    </message>
    <message>
        <source>The GPU is the same, but %1.</source>
        <translation>Die GPU ist dieselbe, aber %1.</translation>
    </message>
    <message>
        <source>Implementations</source>
        <translation>Implementierungen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Only the baseline has this run.</source>
        <translation>Nur die Referenz hat diesen Lauf.</translation>
    </message>
    <message>
        <source>Only the candidate has this run.</source>
        <translation>Nur der Kandidat hat diesen Lauf.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Not comparable</source>
        <translation>Nicht vergleichbar</translation>
    </message>
    <message>
        <source>the file states sha256:%1, but the manifests give %2, which is used</source>
        <translation>die Datei nennt sha256:%1, aber die Manifeste ergeben %2, was verwendet wird</translation>
    </message>
    <message>
        <source>%1 needs a number, not &quot;%2&quot;.</source>
        <translation>%1 braucht eine Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>A latency needs a number and a unit, such as latency&lt;2ms.</source>
        <translation>Eine Latenz braucht Zahl und Einheit, etwa latency&lt;2ms.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Ist „%1“ gemeint?</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1:&quot;. %2 Quote the text to search for it.</source>
        <translation>Es gibt keinen Schlüssel „%1:“. %2 In Anführungszeichen wird der Text gesucht.</translation>
    </message>
    <message>
        <source>A shape needs extents, such as shape:128x4096.</source>
        <translation>Eine Form braucht Maße, etwa shape:128x4096.</translation>
    </message>
    <message>
        <source>There is no %1 &quot;%2&quot;. %3</source>
        <translation>Für %1 gibt es kein „%2“. %3</translation>
    </message>
    <message>
        <source>%1%2 needs a value.</source>
        <translation>%1%2 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 is not a number. Write %1:%2.</source>
        <translation>%1 ist keine Zahl. Richtig ist %1:%2.</translation>
    </message>
    <message>
        <source>suite of %1</source>
        <translation>Suite aus %1</translation>
    </message>
    <message>
        <source>its status is %1</source>
        <translation>sein Status ist %1</translation>
    </message>
    <message>
        <source>it has no measurement</source>
        <translation>er hat keinen Messwert</translation>
    </message>
    <message>
        <source>its value is not above zero</source>
        <translation>sein Wert ist nicht größer als null</translation>
    </message>
    <message>
        <source>it was retracted</source>
        <translation>er wurde zurückgezogen</translation>
    </message>
    <message>
        <source>it was superseded</source>
        <translation>er wurde ersetzt</translation>
    </message>
    <message>
        <source>its digests do not match</source>
        <translation>seine Digests stimmen nicht</translation>
    </message>
    <message>
        <source>The source&apos;s own figure; KernelIndex has not repeated it.</source>
        <translation>Die eigene Angabe der Quelle; KernelIndex hat sie nicht wiederholt.</translation>
    </message>
    <message>
        <source>The source code, and raw samples or logs, are published.</source>
        <translation>Der Quellcode sowie Rohwerte oder Logs sind veröffentlicht.</translation>
    </message>
    <message>
        <source>KernelIndex has rerun it.</source>
        <translation>KernelIndex hat nachgemessen.</translation>
    </message>
    <message>
        <source>Two or more others have repeated it independently.</source>
        <translation>Mindestens zwei andere haben ihn unabhängig wiederholt.</translation>
    </message>
    <message>
        <source>A rerun made with KernelScope, and not published.</source>
        <translation>Eine unveröffentlichte Nachmessung mit KernelScope.</translation>
    </message>
    <message>
        <source>A digest that the file states does not match the content, so something was changed after publication.</source>
        <translation>Ein in der Datei genannter Digest passt nicht zum Inhalt; nach der Veröffentlichung wurde also etwas geändert.</translation>
    </message>
    <message>
        <source>The run was withdrawn.</source>
        <translation>Der Lauf wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>A corrected run has replaced it.</source>
        <translation>Ein korrigierter Lauf hat ihn ersetzt.</translation>
    </message>
    <message>
        <source>The problem was edited after it was timed, so the figure may be for other work.</source>
        <translation>Die Aufgabe wurde nach der Messung geändert; der Wert kann also für andere Arbeit gelten.</translation>
    </message>
    <message>
        <source>It is faster than the estimated floor for this work on this GPU, so it did less work, used other arithmetic, or found its data in the cache.</source>
        <translation>Er ist schneller als die geschätzte Untergrenze dieser Arbeit auf dieser GPU. Er hat also weniger gearbeitet, anders gerechnet oder seine Daten im Cache gefunden.</translation>
    </message>
    <message>
        <source>The standard deviation is more than a quarter of the mean.</source>
        <translation>Die Standardabweichung übersteigt ein Viertel des Mittelwerts.</translation>
    </message>
    <message>
        <source>It was observed more than 180 days ago.</source>
        <translation>Er wurde vor mehr als 180 Tagen gemessen.</translation>
    </message>
    <message>
        <source>the compressed data ends early; the file is cut off</source>
        <translation>die komprimierten Daten enden zu früh; die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the compressed data is damaged (%1)</source>
        <translation>die komprimierten Daten sind beschädigt (%1)</translation>
    </message>
    <message>
        <source>Retracted %1: %2</source>
        <translation>Zurückgezogen am %1: %2</translation>
    </message>
    <message>
        <source>the key appears twice</source>
        <translation>der Schlüssel kommt zweimal vor</translation>
    </message>
    <message>
        <source>the JSON cannot be read: %1</source>
        <translation>das JSON ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>the file states the digest %1, but the content has %2</source>
        <translation>die Datei nennt den Digest %1, aber der Inhalt hat %2</translation>
    </message>
    <message>
        <source>expected a manifest of the kind %1</source>
        <translation>erwartet wurde ein Manifest der Art %1</translation>
    </message>
    <message>
        <source>it is named by the digest %1, but the content has %2</source>
        <translation>es wird mit dem Digest %1 benannt, aber der Inhalt hat %2</translation>
    </message>
    <message>
        <source>the folder cannot be read</source>
        <translation>der Ordner ist nicht lesbar</translation>
    </message>
    <message>
        <source>this is not a run, a manifest or a row of a catalog</source>
        <translation>das ist weder Lauf noch Manifest noch Katalogzeile</translation>
    </message>
    <message>
        <source>further messages, left out: %1</source>
        <translation>weitere, ausgelassene Meldungen: %1</translation>
    </message>
    <message>
        <source>the JSON ends early; it may be cut off</source>
        <translation>das JSON endet zu früh; es ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>not valid JSON at column %1: %2</source>
        <translation>ungültiges JSON in Spalte %1: %2</translation>
    </message>
    <message>
        <source>the problem appears twice; both timings are loaded</source>
        <translation>die Aufgabe kommt zweimal vor; beide Zeiten werden geladen</translation>
    </message>
    <message>
        <source>the problems&apos; sizes are unconfirmed, so the timings are in groups of their own (%1 of them); keep the file in its KernelBench checkout, or name that with --kernelbench</source>
        <translation>die Größen der Aufgaben sind unbestätigt, daher stehen die Zeiten (%1) in eigenen Gruppen; die Datei in ihrem KernelBench-Checkout lassen oder diesen mit --kernelbench angeben</translation>
    </message>
    <message>
        <source>expected a number from 0 up, found %1</source>
        <translation>erwartet wurde eine Zahl ab 0, gefunden: %1</translation>
    </message>
    <message>
        <source>the mean does not lie between min and max</source>
        <translation>der Mittelwert liegt nicht zwischen min und max</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wurde eine ganze Zahl</translation>
    </message>
    <message>
        <source>expected the name of a GPU</source>
        <translation>erwartet wurde der Name einer GPU</translation>
    </message>
    <message>
        <source>The file has no timing for this problem, and does not say why.</source>
        <translation>Die Datei hat für diese Aufgabe keine Zeit und nennt keinen Grund.</translation>
    </message>
    <message>
        <source>expected problems by name</source>
        <translation>erwartet wurden Aufgaben nach Namen</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the folder holds nothing that KernelScope reads</source>
        <translation>der Ordner enthält nichts, was KernelScope liest</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1 is larger than 64 MiB.</source>
        <translation>%1 ist größer als 64 MiB.</translation>
    </message>
    <message>
        <source>%1 does not have the digest that the run states.</source>
        <translation>%1 hat nicht den Digest, den der Lauf nennt.</translation>
    </message>
    <message>
        <source>%1 is not a JSON list of nanoseconds.</source>
        <translation>%1 ist keine JSON-Liste von Nanosekunden.</translation>
    </message>
    <message>
        <source>The raw samples are published at %1, and not downloaded.</source>
        <translation>Die Rohwerte sind unter %1 veröffentlicht und werden nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>The raw samples, %1, are not in the run&apos;s folder.</source>
        <translation>Die Rohwerte, %1, liegen nicht im Ordner des Laufs.</translation>
    </message>
    <message>
        <source>the page&apos;s text has no digest to check its manifest against</source>
        <translation>der Text der Seite nennt keinen Digest, an dem sich ihr Manifest prüfen ließe</translation>
    </message>
    <message>
        <source>the page states the digest sha256:%1…, but its manifest has %2</source>
        <translation>die Seite nennt den Digest sha256:%1…, aber ihr Manifest hat %2</translation>
    </message>
    <message>
        <source>this run page lacks its manifest; choose &quot;Show manifest&quot; on the page, then save all of it again</source>
        <translation>dieser Laufseite fehlt ihr Manifest; auf der Seite „Show manifest“ wählen und sie noch einmal ganz speichern</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Among the loaded runs of its comparison group, whatever the search hides</source>
        <translation>Unter den geladenen Läufen seiner Vergleichsgruppe, unabhängig von der Suche</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>Implementierung</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The primary measurement, as the source reported it</source>
        <translation>Der Hauptmesswert, wie die Quelle ihn berichtet</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Floor (est.)</source>
        <translation>Untergrenze (gesch.)</translation>
    </message>
    <message>
        <source>An estimate of the least time, from the workload&apos;s bytes and FLOPs and the GPU&apos;s datasheet</source>
        <translation>Eine Schätzung der Mindestzeit aus Bytes und FLOPs des Workloads und dem Datenblatt der GPU</translation>
    </message>
    <message>
        <source>An estimate: the floor over the time</source>
        <translation>Eine Schätzung: die Untergrenze geteilt durch die Zeit</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Not ranked: %1.</source>
        <translation>Ohne Rang: %1.</translation>
    </message>
    <message>
        <source>Its page reported rank %1.</source>
        <translation>Seine Seite nannte Rang %1.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of two</source>
        <translation>eine Liste mit zwei Einträgen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>&apos;sha256:&apos; and 64 lower-case hex digits</source>
        <translation>&apos;sha256:&apos; und 64 kleingeschriebene Hexziffern</translation>
    </message>
    <message>
        <source>a time such as 2026-03-05T08:38:15Z</source>
        <translation>eine Zeit wie 2026-03-05T08:38:15Z</translation>
    </message>
    <message>
        <source>a whole number of nanoseconds</source>
        <translation>eine ganze Zahl von Nanosekunden</translation>
    </message>
    <message>
        <source>a size or the name of an axis</source>
        <translation>eine Größe oder der Name einer Achse</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a whole number from 0 up</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a lower-case word of letters, digits and &apos;_&apos;</source>
        <translation>ein kleingeschriebenes Wort aus Buchstaben, Ziffern und &apos;_&apos;</translation>
    </message>
    <message>
        <source>a lower-case name of letters, digits, &apos;.&apos;, &apos;_&apos; and &apos;-&apos;</source>
        <translation>ein kleingeschriebener Name aus Buchstaben, Ziffern, &apos;.&apos;, &apos;_&apos; und &apos;-&apos;</translation>
    </message>
    <message>
        <source>40 lower-case hex digits</source>
        <translation>40 kleingeschriebene Hexziffern</translation>
    </message>
    <message>
        <source>a time in UTC, such as 2026-03-05T08:38:15Z</source>
        <translation>eine Zeit in UTC, etwa 2026-03-05T08:38:15Z</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1, gefunden: %2</translation>
    </message>
    <message>
        <source>a required field is missing</source>
        <translation>ein Pflichtfeld fehlt</translation>
    </message>
    <message>
        <source>unknown field; it is kept</source>
        <translation>unbekanntes Feld; es bleibt erhalten</translation>
    </message>
    <message>
        <source>No run of this group is ranked.</source>
        <translation>Kein Lauf dieser Gruppe hat einen Rang.</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1, Rang %2</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Kleiner ist besser.</translation>
    </message>
    <message>
        <source>%1 of %2 ranked runs. Lower is better.</source>
        <translation>%1 von %2 Läufen. Kleiner ist besser.</translation>
    </message>
    <message>
        <source>No ranked run of this group has a date.</source>
        <translation>Kein Lauf dieser Gruppe hat Rang und Datum.</translation>
    </message>
    <message>
        <source>observed (UTC)</source>
        <translation>gemessen (UTC)</translation>
    </message>
    <message>
        <source>Among the loaded runs, the record has been %1 since %2.</source>
        <translation>Unter den geladenen Läufen steht der Rekord seit dem %2 bei %1.</translation>
    </message>
    <message>
        <source>Among the loaded runs, the record fell from %1 on %2 to %3 on %4.</source>
        <translation>Unter den geladenen Läufen fiel der Rekord von %1 am %2 auf %3 am %4.</translation>
    </message>
    <message>
        <source>No ranked run that matches the search has a time.</source>
        <translation>Kein gefundener Lauf hat Rang und Zeit.</translation>
    </message>
    <message>
        <source>Spread of times</source>
        <translation>Spanne der Zeiten</translation>
    </message>
    <message>
        <source>share of runs</source>
        <translation>Anteil der Läufe</translation>
    </message>
    <message>
        <source>other GPUs</source>
        <translation>andere GPUs</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>memory %1</source>
        <translation>Speicher %1</translation>
    </message>
    <message>
        <source>Roofline of %1 (estimate)</source>
        <translation>Roofline für %1 (Schätzung)</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>FLOP pro Byte</translation>
    </message>
    <message>
        <source>throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>least bytes moved</source>
        <translation>mindestens bewegte Bytes</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>min to max</source>
        <translation>Min. bis Max.</translation>
    </message>
    <message>
        <source>p05 to p95</source>
        <translation>p05 bis p95</translation>
    </message>
    <message>
        <source>mean ± std</source>
        <translation>Mittel ± Std.-Abw.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>share of samples</source>
        <translation>Anteil der Messwerte</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>Candidate against baseline</source>
        <translation>Kandidat gegen Referenz</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Speedup of the candidate</source>
        <translation>Speedup des Kandidaten</translation>
    </message>
    <message>
        <source>speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>This run covers a suite of cases, so it has no axes to follow.</source>
        <translation>Dieser Lauf umfasst eine Suite von Fällen und hat daher keine Achsen.</translation>
    </message>
    <message>
        <source>The loaded runs have this operation at only one size on this GPU.</source>
        <translation>Die geladenen Läufe haben diese Operation auf dieser GPU nur in einer Größe.</translation>
    </message>
    <message>
        <source>These axes vary too: %1.</source>
        <translation>Auch diese Achsen ändern sich: %1.</translation>
    </message>
    <message>
        <source>The numbers in brackets are different environments.</source>
        <translation>Die Zahlen in Klammern stehen für verschiedene Umgebungen.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>digests</source>
        <translation>Digests</translation>
    </message>
    <message>
        <source>recomputed; they do not match</source>
        <translation>neu berechnet; sie stimmen nicht</translation>
    </message>
    <message>
        <source>recomputed; no mismatch</source>
        <translation>neu berechnet; keine Abweichung</translation>
    </message>
    <message>
        <source>family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>%1 over the cases that the manifest lists: %2</source>
        <translation>%1 über die Fälle im Manifest: %2</translation>
    </message>
    <message>
        <source>The sizes are unknown.</source>
        <translation>Die Größen sind unbekannt.</translation>
    </message>
    <message>
        <source>The workload&apos;s manifest is not loaded.</source>
        <translation>Das Manifest des Workloads ist nicht geladen.</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>None were published.</source>
        <translation>Es wurden keine veröffentlicht.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Korrektheit</translation>
    </message>
    <message>
        <source>The source says that it passed, and gives no figures.</source>
        <translation>Laut Quelle hat er bestanden; Zahlen nennt sie nicht.</translation>
    </message>
    <message>
        <source>No check is recorded.</source>
        <translation>Eine Prüfung ist nicht verzeichnet.</translation>
    </message>
    <message>
        <source>required %1</source>
        <translation>gefordert: %1</translation>
    </message>
    <message>
        <source>unknown without the workload&apos;s manifest</source>
        <translation>ohne das Manifest des Workloads unbekannt</translation>
    </message>
    <message>
        <source>sha256:%1… (as its page states)</source>
        <translation>sha256:%1… (laut seiner Seite)</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>implementation</source>
        <translation>Implement.</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>external id</source>
        <translation>externe ID</translation>
    </message>
    <message>
        <source>KernelIndex id</source>
        <translation>KernelIndex-ID</translation>
    </message>
    <message>
        <source>digest</source>
        <translation>Digest</translation>
    </message>
    <message>
        <source>comparison key</source>
        <translation>Vergleichs­schlüssel</translation>
    </message>
    <message>
        <source>also titled</source>
        <translation>weiterer Titel</translation>
    </message>
    <message>
        <source>Its manifest, %1, is not loaded.</source>
        <translation>Sein Manifest, %1, ist nicht geladen.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>That form factor names a job queue. The card&apos;s is unknown.</source>
        <translation>Diese Bauform nennt eine Job-Warteschlange. Die der Karte ist unbekannt.</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>raw samples</source>
        <translation>Rohwerte</translation>
    </message>
    <message>
        <source>logs</source>
        <translation>Logs</translation>
    </message>
    <message>
        <source>The run names no samples or logs.</source>
        <translation>Der Lauf nennt weder Rohwerte noch Logs.</translation>
    </message>
    <message>
        <source>source code</source>
        <translation>Quellcode</translation>
    </message>
    <message>
        <source>Attestations</source>
        <translation>Bestätigungen</translation>
    </message>
    <message>
        <source>on its page</source>
        <translation>auf seiner Seite</translation>
    </message>
    <message>
        <source>Unknown: only a run&apos;s page lists them.</source>
        <translation>Unbekannt: Nur die Seite eines Laufs führt sie auf.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>credit</source>
        <translation>Nennung</translation>
    </message>
    <message>
        <source>terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>read from</source>
        <translation>gelesen aus</translation>
    </message>
    <message>
        <source>the bundled sample</source>
        <translation>dem mitgelieferten Beispiel</translation>
    </message>
    <message>
        <source>Reported by %1</source>
        <translation>Berichtet von %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Not ranked: %1</source>
        <translation>Ohne Rang: %1</translation>
    </message>
    <message>
        <source>Accessed %1</source>
        <translation>Abgerufen am %1</translation>
    </message>
    <message>
        <source>The roofs are datasheet peaks, and the work is estimated.</source>
        <translation>Die Dächer sind Spitzenwerte aus dem Datenblatt; die Arbeit ist geschätzt.</translation>
    </message>
    <message>
        <source>Query: %1</source>
        <translation>Abfrage: %1</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .md, .json or .html.</source>
        <translation>%1 muss auf .csv, .md, .json oder .html enden.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>GPU kernel timings</source>
        <translation>Zeiten von GPU-Kerneln</translation>
    </message>
    <message>
        <source>%1 of %2 loaded runs, as their sources reported them. A rank is among all the loaded runs of its group.</source>
        <translation>%1 von %2 geladenen Läufen, wie ihre Quellen sie berichten. Ein Rang gilt unter allen geladenen Läufen seiner Gruppe.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>the workload&apos;s manifests are not loaded</source>
        <translation>die Manifeste des Workloads sind nicht geladen</translation>
    </message>
    <message>
        <source>a paged cache is not all read</source>
        <translation>ein Paged Cache wird nicht ganz gelesen</translation>
    </message>
    <message>
        <source>the work depends on what the tensors hold</source>
        <translation>die Arbeit hängt vom Inhalt der Tensoren ab</translation>
    </message>
    <message>
        <source>the operation is quantised, so its tensors do not show the work</source>
        <translation>die Operation ist quantisiert, ihre Tensoren zeigen die Arbeit also nicht</translation>
    </message>
    <message>
        <source>this operation&apos;s bytes and FLOPs are unknown</source>
        <translation>Bytes und FLOPs dieser Operation sind unbekannt</translation>
    </message>
    <message>
        <source>the datasheet table has no %1 peak for this GPU</source>
        <translation>die Datenblatt-Tabelle hat für diese GPU keinen %1-Spitzenwert</translation>
    </message>
    <message>
        <source>the GPU&apos;s form factor is unknown</source>
        <translation>die Bauform der GPU ist unbekannt</translation>
    </message>
    <message>
        <source>the GPU is not in the datasheet table</source>
        <translation>die GPU steht nicht in der Datenblatt-Tabelle</translation>
    </message>
    <message>
        <source>There is no floor: %1.</source>
        <translation>Es gibt keine Untergrenze: %1.</translation>
    </message>
    <message>
        <source>The estimated floor is %1, set by memory bandwidth.</source>
        <translation>Die geschätzte Untergrenze ist %1, bestimmt durch die Speicherbandbreite.</translation>
    </message>
    <message>
        <source>The estimated floor is %1, set by the %2 peak.</source>
        <translation>Die geschätzte Untergrenze ist %1, bestimmt durch den %2-Spitzenwert.</translation>
    </message>
    <message>
        <source>%1: %2 at %3</source>
        <translation>%1: %2 bei %3</translation>
    </message>
    <message>
        <source>memory floor</source>
        <translation>Speichergrenze</translation>
    </message>
    <message>
        <source>%1 floor</source>
        <translation>%1-Grenze</translation>
    </message>
    <message>
        <source>work from</source>
        <translation>Arbeit laut</translation>
    </message>
    <message>
        <source>the workload&apos;s tensors</source>
        <translation>den Tensoren des Workloads</translation>
    </message>
    <message>
        <source>the workload&apos;s recipe</source>
        <translation>dem Rezept des Workloads</translation>
    </message>
    <message>
        <source>the table of KernelBench&apos;s problems</source>
        <translation>der Tabelle der KernelBench-Aufgaben</translation>
    </message>
    <message>
        <source>peaks from</source>
        <translation>Spitzenwerte laut</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between the thousands of a count</comment>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>no measurement</source>
        <translation>kein Messwert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>std %1</source>
        <translation>Std.-Abw. %1</translation>
    </message>
    <message>
        <source>Made with KernelScope %1 on %2.</source>
        <translation>Erstellt mit KernelScope %1 am %2.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Attribution and terms</source>
        <translation>Nennung und Bedingungen</translation>
    </message>
    <message>
        <source>Datasheet peaks</source>
        <translation>Spitzenwerte laut Datenblatt</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Not shown, or not ranked</source>
        <translation>Nicht gezeigt oder ohne Rang</translation>
    </message>
    <message>
        <source>Serving runs</source>
        <translation>Serving-Läufe</translation>
    </message>
    <message>
        <source>They measure whole systems, where higher can be better, and are never mixed with kernel runs.</source>
        <translation>Sie messen ganze Systeme, wo größer besser sein kann, und werden nie mit Kernel-Läufen vermischt.</translation>
    </message>
    <message>
        <source>Runs with no rank</source>
        <translation>Läufe ohne Rang</translation>
    </message>
    <message>
        <source>They are in the table, each with its reason.</source>
        <translation>Sie stehen in der Tabelle, jeder mit seinem Grund.</translation>
    </message>
    <message>
        <source>Errors in the files</source>
        <translation>Fehler in den Dateien</translation>
    </message>
    <message>
        <source>Something was left out or cannot be trusted. The messages give file, line and cause.</source>
        <translation>Etwas wurde ausgelassen oder ist nicht verlässlich. Die Meldungen nennen Datei, Zeile und Ursache.</translation>
    </message>
    <message>
        <source>Unrelated files</source>
        <translation>Fremde Dateien</translation>
    </message>
    <message>
        <source>They hold nothing in a known format.</source>
        <translation>Sie enthalten nichts in einem bekannten Format.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Only baseline</source>
        <translation>Nur Referenz</translation>
    </message>
    <message>
        <source>Only candidate</source>
        <translation>Nur Kandidat</translation>
    </message>
    <message>
        <source>These sizes are impossible: %1.</source>
        <translation>Diese Größen sind unmöglich: %1.</translation>
    </message>
    <message>
        <source>The workload&apos;s manifest is not loaded, so the work is unknown.</source>
        <translation>Das Manifest des Workloads ist nicht geladen, die Arbeit also unbekannt.</translation>
    </message>
    <message>
        <source>largest relative error %1, of %2 allowed</source>
        <translation>größter relativer Fehler %1, erlaubt sind %2</translation>
    </message>
    <message>
        <source>passed: %1; %2</source>
        <translation>bestanden: %1; %2</translation>
    </message>
    <message>
        <source>failed: %1; %2</source>
        <translation>nicht bestanden: %1; %2</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>CPU reference</source>
        <translation>CPU-Referenz</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>at least %1 moved</source>
        <translation>mindestens %1 bewegt</translation>
    </message>
    <message>
        <source>work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>%1 after %2 to warm up</source>
        <translation>%1 nach %2 zum Aufwärmen</translation>
    </message>
    <message>
        <source>, %1 cache, TF32 %2</source>
        <translation>, Cache %1, TF32 %2</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Nachmessen</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU (%1)</translation>
    </message>
    <message>
        <source>the report has no time</source>
        <translation>der Bericht hat keine Zeit</translation>
    </message>
    <message>
        <source>the report does not say exactly which GPU it used</source>
        <translation>der Bericht nennt seine GPU nicht genau</translation>
    </message>
    <message>
        <source>it ran on another GPU (%1, against %2)</source>
        <translation>er lief auf einer anderen GPU (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran in another precision (TF32 %1)</source>
        <translation>er lief in anderer Genauigkeit (TF32 %1)</translation>
    </message>
    <message>
        <source>the problem was edited after the report</source>
        <translation>die Aufgabe wurde nach dem Bericht geändert</translation>
    </message>
    <message>
        <source>the report cannot be relied on, as %1</source>
        <translation>der berichtete Lauf ist nicht verlässlich (%1)</translation>
    </message>
    <message>
        <source>L2 was flushed before each trial</source>
        <translation>L2 wurde vor jedem Durchlauf geleert</translation>
    </message>
    <message>
        <source>L2 was not flushed</source>
        <translation>L2 wurde nicht geleert</translation>
    </message>
    <message>
        <source>%1; the report does not record its cache state.</source>
        <translation>%1; der Bericht nennt seinen Cache-Zustand nicht.</translation>
    </message>
    <message>
        <source>%1, unlike in the report.</source>
        <translation>%1, anders als im Bericht.</translation>
    </message>
    <message>
        <source>The report gives no mean, so its %1 stands in.</source>
        <translation>Der Bericht nennt keinen Mittelwert; ersatzweise gilt %1.</translation>
    </message>
    <message>
        <source>the reported one</source>
        <translation>der berichteten</translation>
    </message>
    <message>
        <source>the rerun was too short for the timer</source>
        <translation>die Nachmessung war für den Timer zu kurz</translation>
    </message>
    <message>
        <source>cuDNN could not use the engine that it would have chosen</source>
        <translation>cuDNN konnte die bevorzugte Engine nicht verwenden</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed, so there is no GPU to run on.</source>
        <translation>Es ist kein NVIDIA-Treiber installiert, also gibt es keine GPU zum Messen.</translation>
    </message>
    <message>
        <source>The NVIDIA driver supports CUDA %1, and this build needs %2. Update the driver.</source>
        <translation>Der NVIDIA-Treiber unterstützt CUDA %1, dieser Build braucht %2. Bitte den Treiber aktualisieren.</translation>
    </message>
    <message>
        <source>The NVIDIA driver sees no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>Der NVIDIA-Treiber sieht keine GPU. Bitte nvidia-smi und CUDA_VISIBLE_DEVICES prüfen.</translation>
    </message>
    <message>
        <source>CUDA did not start: %1.</source>
        <translation>CUDA ist nicht gestartet: %1.</translation>
    </message>
    <message>
        <source>This build has no CUDA back end. Install the CUDA toolkit (12 or later) and cuDNN 9, then build again.</source>
        <translation>Dieser Build hat kein CUDA-Backend. Bitte das CUDA-Toolkit (ab 12) und cuDNN 9 installieren und neu bauen.</translation>
    </message>
    <message>
        <source>The CUDA back end did not load (%1). Install that library, or add its folder to LD_LIBRARY_PATH.</source>
        <translation>Das CUDA-Backend wurde nicht geladen (%1). Bitte diese Bibliothek installieren oder ihren Ordner in LD_LIBRARY_PATH aufnehmen.</translation>
    </message>
    <message>
        <source>%1 is not the CUDA back end of KernelScope %2.</source>
        <translation>%1 ist nicht das CUDA-Backend von KernelScope %2.</translation>
    </message>
    <message>
        <source>This build has no kernels that the GPU and its driver can run. Build again with CMAKE_CUDA_ARCHITECTURES set to the GPU&apos;s, or update the driver.</source>
        <translation>Dieser Build hat keine Kernel, die GPU und Treiber ausführen können. Bitte mit der Architektur der GPU in CMAKE_CUDA_ARCHITECTURES neu bauen oder den Treiber aktualisieren.</translation>
    </message>
    <message>
        <source>Convolutions need cuDNN, and this build was made without it. Install cuDNN 9, or point CUDNN_ROOT at it, then build again.</source>
        <translation>Faltungen brauchen cuDNN, das diesem Build fehlt. Bitte cuDNN 9 installieren oder CUDNN_ROOT darauf setzen und neu bauen.</translation>
    </message>
    <message>
        <source>There is no device %1. The last GPU is %2.</source>
        <translation>Es gibt kein Gerät %1. Die letzte GPU ist %2.</translation>
    </message>
    <message>
        <source>Out of memory: the workload needs %1, and %2 has %3 free.</source>
        <translation>Zu wenig Speicher: Der Workload braucht %1, und %2 hat %3 frei.</translation>
    </message>
    <message>
        <source>The runner ran out of host memory.</source>
        <translation>Dem Runner ist der Hauptspeicher ausgegangen.</translation>
    </message>
    <message>
        <source>The GPU was throttled by power or heat during %1 of %2 samples. They are kept.</source>
        <translation>Die GPU war bei %1 von %2 Messwerten wegen Leistung oder Hitze gedrosselt. Sie bleiben erhalten.</translation>
    </message>
    <message>
        <source>Other processes using this GPU: %1.</source>
        <translation>Andere Prozesse auf dieser GPU: %1.</translation>
    </message>
    <message>
        <source>The samples add up to %1 ms, but the host&apos;s clock saw %2 ms. Treat them with care.</source>
        <translation>Die Messwerte ergeben zusammen %1 ms, die Uhr des Rechners zeigte aber %2 ms. Sie sind mit Vorsicht zu lesen.</translation>
    </message>
    <message>
        <source>This timed the CPU reference itself, on one thread: schedule, cache state and TF32 have no effect, and the check shows only that it repeats and is finite.</source>
        <translation>Gemessen wurde die CPU-Referenz selbst, in einem Thread: Ablauf, Cache-Zustand und TF32 wirken sich nicht aus, und die Prüfung zeigt nur, dass das Ergebnis wiederholbar und endlich ist.</translation>
    </message>
    <message>
        <source>%1 is set, and overrules the math mode in cuBLAS and cuDNN.</source>
        <translation>%1 ist gesetzt und übersteuert den Rechenmodus in cuBLAS und cuDNN.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>No temporary folder can be made. Set TMPDIR to a folder that you can write to.</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen. Setzen Sie TMPDIR auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>%1 slices of %2, each %3, the last included</source>
        <translation>%1 Ausschnitte aus %2, je %3, einschließlich des letzten</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>ganz %1</translation>
    </message>
    <message>
        <source>The run&apos;s raw samples.</source>
        <translation>Die Rohwerte des Laufs.</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Clear Search</source>
        <translation>Suche &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Filter by This Cell</source>
        <translation>Nach dieser Zelle &amp;filtern</translation>
    </message>
    <message>
        <source>&amp;Exclude This Cell&apos;s Value</source>
        <translation>Wert dieser Zelle &amp;ausschließen</translation>
    </message>
    <message>
        <source>&amp;Rerun</source>
        <translation>&amp;Nachmessen</translation>
    </message>
    <message>
        <source>C&amp;ancel Rerun</source>
        <translation>Nachmessung &amp;abbrechen</translation>
    </message>
    <message>
        <source>Pin as &amp;Baseline</source>
        <translation>Als &amp;Referenz</translation>
    </message>
    <message>
        <source>&amp;Enlarge or Restore the Charts</source>
        <translation>Diagramme &amp;vergrößern oder zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Spalten…</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>F&amp;ind</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>No loaded run matches %1.</source>
        <translation>Kein geladener Lauf passt zu %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Ist %1 gemeint?</translation>
    </message>
    <message>
        <source>There is no !=. Write -%1=%2.</source>
        <translation>Es gibt kein !=. Richtig ist -%1=%2.</translation>
    </message>
    <message>
        <source>Several groups have this operation, size and GPU, and are ranked apart. This is #%1: %2.</source>
        <translation>Mehrere Gruppen haben diese Operation, Größe und GPU und je eine eigene Rangfolge. Dies ist #%1: %2.</translation>
    </message>
    <message>
        <source>Each pair&apos;s two times.</source>
        <translation>Die beiden Zeiten jedes Paars.</translation>
    </message>
    <message>
        <source>± %1, computed from the std; the mean&apos;s rounding is not in it</source>
        <translation>± %1, aus der Std.-Abw. berechnet; ohne die Rundung des Mittelwerts</translation>
    </message>
    <message>
        <source>You can add a recipe of your own in %1.</source>
        <translation>Sie können ein eigenes Rezept in %1 ablegen.</translation>
    </message>
    <message>
        <source>There is no recipe for %1: the bundled ones cover levels 1 and 2, and this is a whole network.</source>
        <translation>Für %1 gibt es kein Rezept: Die mitgelieferten decken die Stufen 1 und 2 ab, und dies ist ein ganzes Netz.</translation>
    </message>
    <message>
        <source>The operation&apos;s manifest is not loaded, so the work is unknown.</source>
        <translation>Das Manifest der Operation ist nicht geladen, daher ist die Arbeit unbekannt.</translation>
    </message>
    <message>
        <source>There is no recipe for the family &quot;%1&quot;.</source>
        <translation>Für die Familie „%1“ gibt es kein Rezept.</translation>
    </message>
    <message>
        <source>The operation&apos;s tensors are %1, and the recipe %2 takes %3.</source>
        <translation>Die Tensoren der Operation sind %1, und das Rezept %2 nimmt %3.</translation>
    </message>
    <message>
        <source>The tensor %1 is %2, and the recipe %3 has other axes for it.</source>
        <translation>Der Tensor %1 ist %2, und das Rezept %3 hat dafür andere Achsen.</translation>
    </message>
    <message>
        <source>The workload does not describe its tensor %1.</source>
        <translation>Der Workload beschreibt seinen Tensor %1 nicht.</translation>
    </message>
    <message>
        <source>The tensor %1 is %2, and the recipe %3 takes %4.</source>
        <translation>Der Tensor %1 ist %2, und das Rezept %3 nimmt %4.</translation>
    </message>
    <message>
        <source>The operation is quantised (%1), and the recipe %2 is not.</source>
        <translation>Die Operation ist quantisiert (%1), das Rezept %2 nicht.</translation>
    </message>
    <message>
        <source>The operation calls itself &quot;%1&quot;, and nothing in the recipe %2 does that.</source>
        <translation>Die Operation nennt sich „%1“, und nichts im Rezept %2 tut das.</translation>
    </message>
    <message>
        <source>The operation works in place, and the recipe %1 does not.</source>
        <translation>Die Operation arbeitet in-place, das Rezept %1 nicht.</translation>
    </message>
    <message>
        <source>The workload sets %1, which the recipe %2 cannot follow.</source>
        <translation>Der Workload setzt %1, und dem kann das Rezept %2 nicht folgen.</translation>
    </message>
    <message>
        <source>The operation gives %1, and the recipe %2 gives %3.</source>
        <translation>Die Operation liefert %1, und das Rezept %2 liefert %3.</translation>
    </message>
    <message>
        <source>the recipe has no &apos;for&apos; line, so no run can use it</source>
        <translation>das Rezept hat keine „for“-Zeile, daher kann kein Lauf es verwenden</translation>
    </message>
    <message>
        <source>a recipe file may have up to 4 MiB</source>
        <translation>eine Rezeptdatei darf höchstens 4 MiB haben</translation>
    </message>
    <message>
        <source>%1 at its peak; what is free is unknown</source>
        <translation>höchstens %1; der freie Speicher ist unbekannt</translation>
    </message>
    <message>
        <source>%1 at its peak, of %2 free</source>
        <translation>höchstens %1, bei %2 frei</translation>
    </message>
    <message>
        <source>%1 at its peak, which does not fit in %2 free</source>
        <translation>höchstens %1, was nicht in die freien %2 passt</translation>
    </message>
    <message>
        <source>%1 moved, where the least is %2</source>
        <translation>%1 bewegt, bei einem Minimum von %2</translation>
    </message>
    <message>
        <source>about %1 after the check, estimated from the reported time</source>
        <translation>etwa %1 nach der Prüfung, geschätzt aus der berichteten Zeit</translation>
    </message>
    <message>
        <source>at least %1 after the check, by this GPU&apos;s datasheet</source>
        <translation>mindestens %1 nach der Prüfung, laut Datenblatt dieser GPU</translation>
    </message>
    <message>
        <source>about %1 after the check, estimated from the work</source>
        <translation>etwa %1 nach der Prüfung, geschätzt aus der Arbeit</translation>
    </message>
    <message>
        <source>today&apos;s, as the reported one is unknown</source>
        <translation>die heutige, da die berichtete unbekannt ist</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Apart from cuBLAS and cuDNN, the kernels are ours and not PyTorch&apos;s, which can itself change the time.</source>
        <translation>Abgesehen von cuBLAS und cuDNN sind die Kernel unsere und nicht die von PyTorch, was selbst die Zeit ändern kann.</translation>
    </message>
    <message>
        <source>The report does not say whether its fp32 products used TF32.</source>
        <translation>Der Bericht sagt nicht, ob seine fp32-Produkte TF32 verwendeten.</translation>
    </message>
    <message>
        <source>There is no verdict: the size at which the report was timed is unknown.</source>
        <translation>Es gibt kein Urteil: Die Größe, bei der der Bericht gemessen wurde, ist unbekannt.</translation>
    </message>
    <message>
        <source>cuDNN has no engine for a convolution of %1.</source>
        <translation>cuDNN hat keine Engine für eine Faltung von %1.</translation>
    </message>
    <message>
        <source>each step in slices, from what it read</source>
        <translation>jeder Schritt in Ausschnitten, aus dem, was er las</translation>
    </message>
    <message>
        <source>that the recipe computes &quot;%1&quot;</source>
        <translation>dass das Rezept „%1“ berechnet</translation>
    </message>
    <message>
        <source>not your recipe</source>
        <translation>nicht Ihr Rezept</translation>
    </message>
    <message>
        <source>A KernelBench checkout. It confirms the sizes in timing files, and the PyTorch engine runs its problems.</source>
        <translation>Ein KernelBench-Checkout. Er bestätigt die Größen in Zeitdateien, und die PyTorch-Engine führt seine Probleme aus.</translation>
    </message>
    <message>
        <source>devices asks one machine at a time.</source>
        <translation>devices fragt jeweils nur einen Rechner.</translation>
    </message>
    <message>
        <source>Ends in .jsonl or .jsonl.zst for manifests, .yaml for a KernelIndex submission, .html for a report with charts, .csv, .md or .json.</source>
        <translation>Endet auf .jsonl oder .jsonl.zst für Manifeste, .yaml für eine KernelIndex-Einreichung, .html für einen Bericht mit Diagrammen, .csv, .md oder .json.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Delete these reruns for good, with their samples and notes? Type y or n.</source>
        <translation>Diese Nachmessungen samt Messwerten und Notizen endgültig löschen? y oder n eingeben.</translation>
    </message>
    <message>
        <source>The run that this one checked is not loaded.</source>
        <translation>Der Lauf, den dieser geprüft hat, ist nicht geladen.</translation>
    </message>
    <message>
        <source>The library is in %1.</source>
        <translation>Die Bibliothek liegt in %1.</translation>
    </message>
    <message>
        <source>Lists your saved reruns, or acts on those named.</source>
        <translation>Listet Ihre gespeicherten Nachmessungen auf oder bearbeitet die genannten.</translation>
    </message>
    <message>
        <source>Keep this text with the rerun.</source>
        <translation>Diesen Text mit der Nachmessung speichern.</translation>
    </message>
    <message>
        <source>Print the text to paste on the checked run&apos;s page.</source>
        <translation>Den Text für die Seite des geprüften Laufs ausgeben.</translation>
    </message>
    <message>
        <source>Delete the reruns, after asking.</source>
        <translation>Die Nachmessungen nach Rückfrage löschen.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>Nicht nachfragen.</translation>
    </message>
    <message>
        <source>The run &quot;%1&quot; is not in the library.</source>
        <translation>Der Lauf „%1“ ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Es wurde nichts gelöscht.</translation>
    </message>
    <message>
        <source>--axis changes a size.</source>
        <translation>--axis ändert eine Größe.</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Noch etwa %1.</translation>
    </message>
    <message>
        <source>There is no interrupted queue.</source>
        <translation>Es gibt keine unterbrochene Warteschlange.</translation>
    </message>
    <message>
        <source>Runs queued: %1. After an interruption, kernelscope rerun --resume goes on.</source>
        <translation>Eingereihte Läufe: %1. Nach einer Unterbrechung geht es mit kernelscope rerun --resume weiter.</translation>
    </message>
    <message>
        <source>Measures a run&apos;s workload, compares it with the report, and keeps the result.</source>
        <translation>Misst den Workload eines Laufs, vergleicht ihn mit dem Bericht und speichert das Ergebnis.</translation>
    </message>
    <message>
        <source>cuda, cuda:N or cpu; repeat it to share the runs out. The default is cuda:0. Without --axis, a native CPU run shrinks to take seconds.</source>
        <translation>cuda, cuda:N oder cpu; mehrfach angegeben werden die Läufe verteilt. Standard ist cuda:0. Ohne --axis schrumpft ein nativer CPU-Lauf auf Sekunden.</translation>
    </message>
    <message>
        <source>Stop any one rerun that takes longer.</source>
        <translation>Jede Nachmessung abbrechen, die länger dauert.</translation>
    </message>
    <message>
        <source>Keep nothing in the library.</source>
        <translation>Nichts in der Bibliothek speichern.</translation>
    </message>
    <message>
        <source>Write a summary as .html, .md, .csv or .json.</source>
        <translation>Eine Zusammenfassung als .html, .md, .csv oder .json schreiben.</translation>
    </message>
    <message>
        <source>Go on with the last queue that was interrupted.</source>
        <translation>Die zuletzt unterbrochene Warteschlange fortsetzen.</translation>
    </message>
    <message>
        <source>Start the runner through a prefix, such as &apos;ssh gpu-box&apos;.</source>
        <translation>Den Runner über ein Präfix wie &apos;ssh gpu-box&apos; starten.</translation>
    </message>
    <message>
        <source>The runner&apos;s path there. The default is the same as here.</source>
        <translation>Der Pfad des Runners dort. Standard ist derselbe wie hier.</translation>
    </message>
    <message>
        <source>Jobs in flight, where a scheduler hands out GPUs. The default for srun is 4.</source>
        <translation>Gleichzeitige Jobs, wo ein Scheduler die GPUs vergibt. Standard für srun ist 4.</translation>
    </message>
    <message>
        <source>A machine that kernelscope targets lists.</source>
        <translation>Ein Rechner, den kernelscope targets auflistet.</translation>
    </message>
    <message>
        <source>There is no target &quot;%1&quot;. kernelscope targets lists them.</source>
        <translation>Es gibt kein Ziel „%1“. kernelscope targets listet die Ziele auf.</translation>
    </message>
    <message>
        <source>A target needs a command prefix, such as ssh gpu-box.</source>
        <translation>Ein Ziel braucht ein Befehlspräfix wie ssh gpu-box.</translation>
    </message>
    <message>
        <source>local is this machine, and takes only --python and --kernelbench.</source>
        <translation>local ist dieser Rechner und nimmt nur --python und --kernelbench an.</translation>
    </message>
    <message>
        <source>Lists, saves and removes the machines that reruns can use. This one is named local.</source>
        <translation>Listet, speichert und entfernt die Rechner für Nachmessungen. Dieser heißt local.</translation>
    </message>
    <message>
        <source>How many GPUs the window offers there.</source>
        <translation>Wie viele GPUs das Fenster dort anbietet.</translation>
    </message>
    <message>
        <source>targets takes set NAME, remove NAME, or nothing.</source>
        <translation>targets nimmt set NAME, remove NAME oder nichts an.</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>die Bibliothek</translation>
    </message>
    <message>
        <source>the YAML cannot be read from here on</source>
        <translation>das YAML ist ab hier nicht lesbar</translation>
    </message>
    <message>
        <source>an alias refers to what contains it</source>
        <translation>ein Alias verweist auf das, was ihn enthält</translation>
    </message>
    <message>
        <source>aliases add more than 64 MiB</source>
        <translation>Aliase fügen mehr als 64 MiB hinzu</translation>
    </message>
    <message>
        <source>a key is not text</source>
        <translation>ein Schlüssel ist kein Text</translation>
    </message>
    <message>
        <source>the YAML cannot be read: %1</source>
        <translation>das YAML ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>A CPU run says nothing about a GPU&apos;s report, so there is nothing to attest.</source>
        <translation>Ein CPU-Lauf sagt nichts über den Bericht einer GPU, also gibt es nichts zu bescheinigen.</translation>
    </message>
    <message>
        <source>This rerun checked another rerun, which has no page.</source>
        <translation>Diese Nachmessung hat eine andere Nachmessung geprüft, die keine Seite hat.</translation>
    </message>
    <message>
        <source>The rerun of %1 ended as %2.</source>
        <translation>Die Nachmessung von %1 endete mit %2.</translation>
    </message>
    <message>
        <source>Measured with KernelScope as run %1.</source>
        <translation>Mit KernelScope gemessen, als Lauf %1.</translation>
    </message>
    <message>
        <source>%1. The margin is %2.</source>
        <translation>%1. Die Toleranz beträgt %2.</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>There is none, as the run that this one checked is not loaded.</source>
        <translation>Es gibt keines, da der geprüfte Lauf nicht geladen ist.</translation>
    </message>
    <message>
        <source>your note</source>
        <translation>Ihre Notiz</translation>
    </message>
    <message>
        <source>Your reruns</source>
        <translation>Ihre Nachmessungen</translation>
    </message>
    <message>
        <source>Earlier ones: %1.</source>
        <translation>Frühere: %1.</translation>
    </message>
    <message>
        <source>As it was logged</source>
        <translation>Wie protokolliert</translation>
    </message>
    <message>
        <source>The rerun was not saved. %1</source>
        <translation>Die Nachmessung wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The library is of version %1, from a newer KernelScope, and this one knows version %2. It is left untouched: neither read nor added to.</source>
        <translation>Die Bibliothek hat Version %1 und stammt von einem neueren KernelScope; dieses kennt Version %2. Sie bleibt unberührt: weder gelesen noch ergänzt.</translation>
    </message>
    <message>
        <source>it cannot be read, so version %1 is assumed</source>
        <translation>sie ist nicht lesbar, daher wird Version %1 angenommen</translation>
    </message>
    <message>
        <source>This run has not been rerun yet.</source>
        <translation>Dieser Lauf wurde noch nicht nachgemessen.</translation>
    </message>
    <message>
        <source>None of its reruns has a time.</source>
        <translation>Keine seiner Nachmessungen hat eine Zeit.</translation>
    </message>
    <message>
        <source>Reruns of %1</source>
        <translation>Nachmessungen von %1</translation>
    </message>
    <message>
        <source>On the CPU or at other sizes, so the report is left out.</source>
        <translation>Auf der CPU oder in anderen Größen, daher fehlt der Bericht.</translation>
    </message>
    <message>
        <source>checked run</source>
        <translation>geprüfter Lauf</translation>
    </message>
    <message>
        <source>%1 must end in .jsonl, .jsonl.zst, .yaml, .csv, .md, .json or .html.</source>
        <translation>%1 muss auf .jsonl, .jsonl.zst, .yaml, .csv, .md, .json oder .html enden.</translation>
    </message>
    <message>
        <source>Runs marked local are reruns, which no source has published.</source>
        <translation>Als local markierte Läufe sind Nachmessungen, die keine Quelle veröffentlicht hat.</translation>
    </message>
    <message>
        <source>Files of raw samples whose names cannot be used there: %1.</source>
        <translation>Dateien mit Rohmesswerten, deren Namen dort nicht verwendbar sind: %1.</translation>
    </message>
    <message>
        <source>Left out, as a submission cannot say that a run is retracted, superseded, of unconfirmed size or of a wrong digest: %1.</source>
        <translation>Ausgelassen, da eine Einreichung nicht sagen kann, dass ein Lauf zurückgezogen, ersetzt, von unbestätigter Größe oder mit falschem Digest ist: %1.</translation>
    </message>
    <message>
        <source>There is no run to submit.</source>
        <translation>Es gibt keinen Lauf zum Einreichen.</translation>
    </message>
    <message>
        <source>Runs that name a manifest which is not loaded: %1.</source>
        <translation>Läufe, die ein nicht geladenes Manifest nennen: %1.</translation>
    </message>
    <message>
        <source>A local rerun with KernelScope</source>
        <translation>Eine lokale Nachmessung mit KernelScope</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Berichtet</translation>
    </message>
    <message>
        <source>Rerun on</source>
        <translation>Nachgemessen auf</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Still to run</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>Nachmessungen</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>the earlier rerun was a CPU run</source>
        <translation>die frühere Nachmessung war ein CPU-Lauf</translation>
    </message>
    <message>
        <source>The report holds: %1.</source>
        <translation>Der Bericht hält stand: %1.</translation>
    </message>
    <message>
        <source>The report is not reproduced: %1.</source>
        <translation>Der Bericht ist nicht reproduziert: %1.</translation>
    </message>
    <message>
        <source>Your recipe, %1,</source>
        <translation>Ihr Rezept (%1)</translation>
    </message>
    <message>
        <source>Our own %1 implementation</source>
        <translation>Unsere eigene Implementierung (%1)</translation>
    </message>
    <message>
        <source>Your candidate</source>
        <translation>Ihr Kandidat</translation>
    </message>
    <message>
        <source>None was used: this ran on the CPU.</source>
        <translation>Es wurde keine benutzt: Dies lief auf der CPU.</translation>
    </message>
    <message>
        <source>%1; the report does not say exactly which it used.</source>
        <translation>%1; der Bericht sagt nicht genau, welche er benutzt hat.</translation>
    </message>
    <message>
        <source>%1, against %2.</source>
        <translation>%1 gegenüber %2.</translation>
    </message>
    <message>
        <source>Your candidate, in place of %1.</source>
        <translation>Ihr Kandidat anstelle von %1.</translation>
    </message>
    <message>
        <source>Your recipe, in place of %1.</source>
        <translation>Ihr Rezept anstelle von %1.</translation>
    </message>
    <message>
        <source>Our CPU reference, in place of %1.</source>
        <translation>Unsere CPU-Referenz anstelle von %1.</translation>
    </message>
    <message>
        <source>cuDNN could not use the engine that it would have chosen.</source>
        <translation>cuDNN konnte nicht die Engine benutzen, die es gewählt hätte.</translation>
    </message>
    <message>
        <source>TF32 was %1, unlike PyTorch&apos;s default.</source>
        <translation>TF32 war %1, anders als PyTorchs Standard.</translation>
    </message>
    <message>
        <source>Changed to %1.</source>
        <translation>Geändert auf %1.</translation>
    </message>
    <message>
        <source>Today&apos;s, as the reported one is unknown.</source>
        <translation>Die heutige, da die berichtete unbekannt ist.</translation>
    </message>
    <message>
        <source>Power or heat slowed the GPU during %1 of %2 samples.</source>
        <translation>Leistungsgrenze oder Hitze bremsten die GPU bei %1 von %2 Messwerten.</translation>
    </message>
    <message>
        <source>Unknown: the driver did not tell.</source>
        <translation>Unbekannt: Der Treiber gab keine Auskunft.</translation>
    </message>
    <message>
        <source>software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>cache state</source>
        <translation>Cache-Zustand</translation>
    </message>
    <message>
        <source>throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>Its status is %1.</source>
        <translation>Sein Status ist %1.</translation>
    </message>
    <message>
        <source>The PyTorch engine replays a problem&apos;s own model, eager or under torch.compile, and this run is not known to be of either.</source>
        <translation>Die PyTorch-Engine wiederholt das eigene Modell eines Problems, eager oder unter torch.compile, und dieser Lauf ist als keines von beiden bekannt.</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>checkout</source>
        <translation>Checkout</translation>
    </message>
    <message>
        <source>%1 for a copy and %2 for a product in %3. The card has no datasheet here, and a datasheet&apos;s peaks are higher than such rates.</source>
        <translation>%1 für eine Kopie und %2 für ein Produkt in %3. Die Karte hat hier kein Datenblatt, und dessen Spitzenwerte liegen über solchen Raten.</translation>
    </message>
    <message>
        <source>Differences from the report</source>
        <translation>Unterschiede zum Bericht</translation>
    </message>
    <message>
        <source>The GPU&apos;s own rates could not be measured: %1</source>
        <translation>Die eigenen Raten der GPU konnten nicht gemessen werden: %1</translation>
    </message>
    <message>
        <source>The PyTorch script is missing: %1</source>
        <translation>Das PyTorch-Skript fehlt: %1</translation>
    </message>
    <message>
        <source>%1 did not start. Name a Python that has PyTorch.</source>
        <translation>%1 ist nicht gestartet. Geben Sie ein Python mit PyTorch an.</translation>
    </message>
    <message>
        <source>Python was killed, as the system does when it runs out of memory.</source>
        <translation>Python wurde beendet, wie es das System bei Speichermangel tut.</translation>
    </message>
    <message>
        <source>Python crashed (%1).</source>
        <translation>Python ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>Python ended with status %1 and no result.</source>
        <translation>Python endete mit Status %1 und ohne Ergebnis.</translation>
    </message>
    <message>
        <source>PyTorch cannot be imported (%1). Name a Python that has it.</source>
        <translation>PyTorch lässt sich nicht importieren (%1). Geben Sie ein Python an, das es hat.</translation>
    </message>
    <message>
        <source>PyTorch %1 cannot use %2: it sees no GPU.</source>
        <translation>PyTorch %1 kann %2 nicht benutzen: Es sieht keine GPU.</translation>
    </message>
    <message>
        <source>PyTorch %1 cannot use %2: it was built without CUDA.</source>
        <translation>PyTorch %1 kann %2 nicht benutzen: Es wurde ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>The checkout %1 has no %2.</source>
        <translation>Der Checkout %1 hat kein %2.</translation>
    </message>
    <message>
        <source>%1 is not the source that was timed, so it was not run: its digest is %2, and not %3.</source>
        <translation>%1 ist nicht der gemessene Quelltext und wurde daher nicht ausgeführt: Sein Digest ist %2 und nicht %3.</translation>
    </message>
    <message>
        <source>The problem sets no %1. It sets %2.</source>
        <translation>Das Problem setzt kein %1. Es setzt %2.</translation>
    </message>
    <message>
        <source>The candidate did not load. %1</source>
        <translation>Der Kandidat wurde nicht geladen. %1</translation>
    </message>
    <message>
        <source>The candidate gives %1, and the baseline %2.</source>
        <translation>Der Kandidat liefert %1, die Referenz %2.</translation>
    </message>
    <message>
        <source>the whole output for %1 random inputs, against PyTorch eager</source>
        <translation>die ganze Ausgabe für %1 zufällige Eingaben, gegen PyTorch eager</translation>
    </message>
    <message>
        <source>A target&apos;s name has up to 40 letters, digits, dots and hyphens.</source>
        <translation>Der Name eines Ziels hat bis zu 40 Buchstaben, Ziffern, Punkte und Bindestriche.</translation>
    </message>
    <message>
        <source>The name local stands for this machine.</source>
        <translation>Der Name local steht für diesen Rechner.</translation>
    </message>
    <message>
        <source>The runner&apos;s path, %1, has characters that a remote shell would interpret. Name a path without them.</source>
        <translation>Der Pfad des Runners, %1, enthält Zeichen, die eine entfernte Shell auswerten würde. Geben Sie einen Pfad ohne sie an.</translation>
    </message>
    <message>
        <source>Several jobs at once need a scheduler&apos;s prefix, such as srun --gpus=1.</source>
        <translation>Mehrere Jobs zugleich brauchen das Präfix eines Schedulers, etwa srun --gpus=1.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>On the rerun of %1 UTC. Notes are not exported.</source>
        <translation>Zur Nachmessung vom %1 UTC. Notizen werden nicht exportiert.</translation>
    </message>
    <message>
        <source>Delete Rerun</source>
        <translation>Nachmessung löschen</translation>
    </message>
    <message>
        <source>Delete this rerun for good, with its samples and its note?</source>
        <translation>Diese Nachmessung samt Messwerten und Notiz endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The attestation is copied. Paste it on the checked run&apos;s page.</source>
        <translation>Die Bescheinigung ist kopiert. Fügen Sie sie auf der Seite des geprüften Laufs ein.</translation>
    </message>
    <message>
        <source>Copy as A&amp;ttestation</source>
        <translation>Als &amp;Bescheinigung kopieren</translation>
    </message>
    <message>
        <source>Copy as attestation</source>
        <translation>Bescheinigung</translation>
    </message>
    <message>
        <source>&amp;Note on the Rerun…</source>
        <translation>N&amp;otiz zur Nachmessung…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>De&amp;lete the Rerun…</source>
        <translation>Nachmessung &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>&amp;Queue Reruns…</source>
        <translation>Nachmessungen &amp;einreihen…</translation>
    </message>
    <message>
        <source>New Queue…</source>
        <translation>Neue Warteschlange…</translation>
    </message>
    <message>
        <source>Mac&amp;hines…</source>
        <translation>Rec&amp;hner…</translation>
    </message>
    <message>
        <source>reruns, from %1 to %2</source>
        <translation>Nachmessungen, von %1 bis %2</translation>
    </message>
    <message>
        <source>The report has %1 on %2.</source>
        <translation>Der Bericht nennt %1 auf %2.</translation>
    </message>
    <message>
        <source>earlier rerun</source>
        <translation>frühere Nachmessung</translation>
    </message>
    <message>
        <source>about %1 after loading and compiling, estimated from the reported time</source>
        <translation>etwa %1 nach Laden und Kompilieren, geschätzt aus der berichteten Zeit</translation>
    </message>
    <message>
        <source>The mean of each rerun at the checked run&apos;s size.</source>
        <translation>Der Mittelwert jeder Nachmessung in der Größe des geprüften Laufs.</translation>
    </message>
    <message>
        <source>as in the earlier rerun</source>
        <translation>wie bei der früheren Nachmessung</translation>
    </message>
    <message>
        <source>Differences from the earlier rerun</source>
        <translation>Unterschiede zur früheren Nachmessung</translation>
    </message>
    <message>
        <source>The candidate changed PyTorch&apos;s global settings (%1), which the baseline shares. Let it restore them after each call.</source>
        <translation>Der Kandidat hat globale Einstellungen von PyTorch geändert (%1), die auch für die Referenz gelten. Er muss sie nach jedem Aufruf zurücksetzen.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>The level of KernelBench evaluations, whatever their folders say.</source>
        <translation>Die Stufe von KernelBench-Auswertungen, unabhängig von ihren Ordnern.</translation>
    </message>
    <message>
        <source>Give up after so long without a byte. The default is 30.</source>
        <translation>Nach so langer Zeit ohne ein Byte aufgeben. Vorgabe ist 30.</translation>
    </message>
    <message>
        <source>--from takes an address.</source>
        <translation>--from erwartet eine Adresse.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird abgerufen</translation>
    </message>
    <message>
        <source>Downloaded %1.</source>
        <translation>%1 heruntergeladen.</translation>
    </message>
    <message>
        <source>The copy is up to date.</source>
        <translation>Die Kopie ist aktuell.</translation>
    </message>
    <message>
        <source>The copy from before is kept.</source>
        <translation>Die bisherige Kopie bleibt erhalten.</translation>
    </message>
    <message>
        <source>Gives KernelBench&apos;s fast_p for each evaluation, against each baseline of the same GPU: the share of problems that are correct and more than p times faster.</source>
        <translation>Gibt KernelBenchs fast_p für jede Auswertung gegen jede Referenz derselben GPU an: den Anteil der Aufgaben, die korrekt und mehr als p-mal so schnell sind.</translation>
    </message>
    <message>
        <source>score needs an evaluation and a baseline.</source>
        <translation>score braucht eine Auswertung und eine Referenz.</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as its level is unknown.</source>
        <translation>%1 hat kein fast_p, da die Stufe unbekannt ist.</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as it names no GPU.</source>
        <translation>%1 hat kein fast_p, da keine GPU genannt ist.</translation>
    </message>
    <message>
        <source>%1 has no fast_p, as no baseline of %2 on the %3 is loaded.</source>
        <translation>%1 hat kein fast_p, da keine Referenz für %2 auf der %3 geladen ist.</translation>
    </message>
    <message>
        <source>KernelBench found it correct, but so much faster than the reference that it may be skipping work.</source>
        <translation>KernelBench fand ihn korrekt, aber so viel schneller als die Referenz, dass er womöglich Arbeit auslässt.</translation>
    </message>
    <message>
        <source>the server has had too many requests (429); try again in %1 s</source>
        <translation>der Server hatte zu viele Anfragen (429); bitte in %1 s erneut versuchen</translation>
    </message>
    <message>
        <source>the server has had too many requests (429); try again later</source>
        <translation>der Server hatte zu viele Anfragen (429); bitte später erneut versuchen</translation>
    </message>
    <message>
        <source>the connection closed before the file was whole</source>
        <translation>die Verbindung endete, bevor die Datei vollständig war</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>der Server antwortete %1</translation>
    </message>
    <message>
        <source>this is not an https or http address</source>
        <translation>dies ist keine https- oder http-Adresse</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>the server sent nothing for %1 s</source>
        <translation>der Server hat %1 s lang nichts gesendet</translation>
    </message>
    <message>
        <source>the server sends more than the %1 bytes that were expected</source>
        <translation>der Server sendet mehr als die erwarteten %1 Bytes</translation>
    </message>
    <message>
        <source>%1: this is not an index of a catalog, with its url, sha256 and sizeBytes of up to 4 GiB</source>
        <translation>%1: dies ist kein Index eines Katalogs mit url, sha256 und sizeBytes von bis zu 4 GiB</translation>
    </message>
    <message>
        <source>%1: it names %2, which is not https</source>
        <translation>%1: darin steht %2, und das ist kein https</translation>
    </message>
    <message>
        <source>%1: it has %2 bytes, and the index states %3</source>
        <translation>%1: die Datei hat %2 Bytes, der Index nennt %3</translation>
    </message>
    <message>
        <source>%1: its SHA-256 is %2, and the index states %3</source>
        <translation>%1: der SHA-256 ist %2, der Index nennt %3</translation>
    </message>
    <message>
        <source>%1: this is not a whole file of KernelBench&apos;s timings</source>
        <translation>%1: dies ist keine vollständige Datei mit Zeiten von KernelBench</translation>
    </message>
    <message>
        <source>the file unpacks to over 256 MiB plus 250 times its size, which no real collection does</source>
        <translation>die Datei entpackt sich auf über 256 MiB plus das 250-Fache ihrer Größe, was keine echte Sammlung tut</translation>
    </message>
    <message>
        <source>the JSON has more than 16 million values</source>
        <translation>das JSON hat mehr als 16 Millionen Werte</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>erwartet wurde eine Zahl, gefunden %1</translation>
    </message>
    <message>
        <source>%1 may be %2 or %3, and the other numbers do not tell which; save the file with one decimal mark and no thousands separators</source>
        <translation>%1 kann %2 oder %3 sein, und die anderen Zahlen entscheiden es nicht; bitte die Datei mit einem Dezimalzeichen und ohne Tausendertrennzeichen speichern</translation>
    </message>
    <message>
        <source>expected a time from 0 up to a day, found %1</source>
        <translation>erwartet wurde eine Zeit von 0 bis zu einem Tag, gefunden %1</translation>
    </message>
    <message>
        <source>expected ns, us, ms or s, found &quot;%1&quot;</source>
        <translation>erwartet wurde ns, us, ms oder s, gefunden „%1“</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>erwartet wurde ein Name</translation>
    </message>
    <message>
        <source>reading has stopped, as over 100,000 records could not be used</source>
        <translation>das Lesen wurde beendet, da über 100.000 Einträge unbrauchbar waren</translation>
    </message>
    <message>
        <source>the definition needs the axis %1</source>
        <translation>die Definition braucht die Achse %1</translation>
    </message>
    <message>
        <source>the definition has another size for this axis</source>
        <translation>die Definition hat für diese Achse eine andere Größe</translation>
    </message>
    <message>
        <source>no definitions folder beside the traces has %1, so its tensors are unknown and its runs are grouped by their axes</source>
        <translation>kein Ordner definitions neben den Traces enthält %1, daher sind die Tensoren unbekannt und die Läufe nach ihren Achsen gruppiert</translation>
    </message>
    <message>
        <source>the status %1 is unknown, so the run is not ranked</source>
        <translation>der Status %1 ist unbekannt, daher hat der Lauf keinen Rang</translation>
    </message>
    <message>
        <source>a merge-conflict marker; the lines of both sides are read</source>
        <translation>eine Markierung eines Merge-Konflikts; die Zeilen beider Seiten werden gelesen</translation>
    </message>
    <message>
        <source>there is too little memory to read this</source>
        <translation>der Speicher reicht nicht, um dies zu lesen</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>rows that are a complexity fit and no timing: %1</source>
        <translation>Zeilen, die eine Komplexitätsschätzung und keine Zeit sind: %1</translation>
    </message>
    <message>
        <source>the web page is larger than 16 MiB</source>
        <translation>die Webseite ist größer als 16 MiB</translation>
    </message>
    <message>
        <source>this web page is not that of a run on KernelIndex</source>
        <translation>diese Webseite ist nicht die eines Laufs auf KernelIndex</translation>
    </message>
    <message>
        <source>the JSON ends early; only the whole records before this are read</source>
        <translation>das JSON endet vorzeitig; nur die vollständigen Einträge davor werden gelesen</translation>
    </message>
    <message>
        <source>the JSON is nested 128 levels deep, or more</source>
        <translation>das JSON ist 128 Ebenen tief oder tiefer verschachtelt</translation>
    </message>
    <message>
        <source>the level is unknown, as neither the folder&apos;s name nor a configuration in it gives one; name it with --level</source>
        <translation>die Stufe ist unbekannt, da weder der Name des Ordners noch eine Konfiguration darin eine nennt; bitte mit --level angeben</translation>
    </message>
    <message>
        <source>the folder&apos;s name and configuration give both level %1 and level %2, so it is left unknown; name it with --level</source>
        <translation>Name und Konfiguration des Ordners nennen sowohl Stufe %1 als auch Stufe %2, daher bleibt sie unbekannt; bitte mit --level angeben</translation>
    </message>
    <message>
        <source>expected the number of a problem</source>
        <translation>erwartet wurde die Nummer einer Aufgabe</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>erwartet wurde true oder false</translation>
    </message>
    <message>
        <source>The file gives only the number %1. The name is that of today&apos;s problem, and a few have been replaced.</source>
        <translation>Die Datei nennt nur die Nummer %1. Der Name ist der der heutigen Aufgabe, und einige wurden ersetzt.</translation>
    </message>
    <message>
        <source>rows that measure something other than speed: %1</source>
        <translation>Zeilen, die etwas anderes als Geschwindigkeit messen: %1</translation>
    </message>
    <message>
        <source>the header lacks this column</source>
        <translation>in der Kopfzeile fehlt diese Spalte</translation>
    </message>
    <message>
        <source>the header has this column twice</source>
        <translation>die Kopfzeile hat diese Spalte zweimal</translation>
    </message>
    <message>
        <source>the last row ends early; it may be cut off</source>
        <translation>die letzte Zeile endet vorzeitig; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>a quote does not close</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2, so it is unclear which is which</source>
        <translation>die Zeile hat %1 Zellen und die Kopfzeile %2, daher ist die Zuordnung unklar</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>die Zelle ist leer</translation>
    </message>
    <message>
        <source>expected a JSON object, found %1</source>
        <translation>erwartet wurde ein JSON-Objekt, gefunden %1</translation>
    </message>
    <message>
        <source>The file has no time for it.</source>
        <translation>Die Datei hat dafür keine Zeit.</translation>
    </message>
    <message>
        <source>%1 is no date, or day and month could be either way round; such dates are left unknown, so write them as 2026-03-05</source>
        <translation>%1 ist kein Datum, oder Tag und Monat könnten vertauscht sein; solche Daten bleiben unbekannt, bitte als 2026-03-05 schreiben</translation>
    </message>
    <message>
        <source>a line or a document is longer than 128 MiB</source>
        <translation>eine Zeile oder ein Dokument ist länger als 128 MiB</translation>
    </message>
    <message>
        <source>expected a state</source>
        <translation>erwartet wurde ein Zustand</translation>
    </message>
    <message>
        <source>the raw samples are not in %1 beside it, so only the summaries are read (states: %2)</source>
        <translation>die Rohwerte liegen nicht in %1 daneben, daher werden nur die Zusammenfassungen gelesen (Zustände: %2)</translation>
    </message>
    <message>
        <source>the samples in %1 do not have the state&apos;s count and mean, or are over 4 million, so only its summary is read</source>
        <translation>die Messwerte in %1 haben nicht Anzahl und Mittelwert des Zustands oder sind über 4 Millionen, daher wird nur die Zusammenfassung gelesen</translation>
    </message>
    <message>
        <source>Disputed: %1</source>
        <translation>Umstritten: %1</translation>
    </message>
    <message>
        <source>The site calls this record illustrative: its figures are made up.</source>
        <translation>Die Website nennt diesen Eintrag illustrativ: seine Zahlen sind erfunden.</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that KernelScope reads. On a run&apos;s page, choose &quot;Show manifest&quot;, select all and copy.</source>
        <translation>Die Zwischenablage enthält nichts, was KernelScope liest. Auf der Seite eines Laufs „Show manifest“ wählen, alles markieren und kopieren.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenzcode</translation>
    </message>
    <message>
        <source>%1 against %2, %3 on the %4. Problems: %5, evaluated: %6, correct: %7.</source>
        <translation>%1 gegen %2, %3 auf der %4. Aufgaben: %5, ausgewertet: %6, korrekt: %7.</translation>
    </message>
    <message>
        <source>%1 (runs: %2)</source>
        <translation>%1 (Läufe: %2)</translation>
    </message>
    <message>
        <source>%1 (workloads in common: %2)</source>
        <translation>%1 (gemeinsame Workloads: %2)</translation>
    </message>
    <message>
        <source>%1 of %2 points are drawn; at full view they hide the others.</source>
        <translation>%1 von %2 Punkten sind gezeichnet; in der Gesamtansicht verdecken sie die übrigen.</translation>
    </message>
    <message>
        <source>%1: cuDNN 9 is missing, so convolutions cannot run.</source>
        <translation>%1: cuDNN 9 fehlt, daher können keine Faltungen laufen.</translation>
    </message>
    <message>
        <source>%1 bars drawn as one, from %2 to %3</source>
        <translation>%1 Balken als einer gezeichnet, von %2 bis %3</translation>
    </message>
    <message>
        <source>These were not found: %1. Install them, or set CUDA_HOME to the folder above their lib.</source>
        <translation>Nicht gefunden: %1. Installieren Sie sie, oder setzen Sie CUDA_HOME auf den Ordner über ihrem lib.</translation>
    </message>
    <message>
        <source>Convolutions need cuDNN 9 (libcudnn.so.9), which was not found.</source>
        <translation>Faltungen brauchen cuDNN 9 (libcudnn.so.9), das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>bf16 convolutions need an Ampere GPU or a later one.</source>
        <translation>bf16-Faltungen brauchen eine Ampere-GPU oder eine neuere.</translation>
    </message>
    <message>
        <source>cuBLASLt has no algorithm for this linear on this GPU. A recipe with a matmul and an addition does without it.</source>
        <translation>cuBLASLt hat auf dieser GPU keinen Algorithmus für dieses linear. Ein Rezept mit matmul und einer Addition kommt ohne es aus.</translation>
    </message>
    <message>
        <source>PyTorch %1 is too old. GPUs need 2.5.</source>
        <translation>PyTorch %1 ist zu alt. GPUs brauchen 2.5.</translation>
    </message>
    <message>
        <source>&amp;Tour</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>reruns on %1</source>
        <translation>Nachmessungen am %1</translation>
    </message>
    <message>
        <source>expected a date such as 2026-03-05T14:30:00, found &quot;%1&quot;; the date is left unknown</source>
        <translation>erwartet wurde ein Datum wie 2026-03-05T14:30:00, gefunden „%1“; das Datum bleibt unbekannt</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1 (95%-Intervall %2)</translation>
    </message>
    <message>
        <source>No spread is known for one side or both, so there is no interval, and only a difference beyond %1% counts.</source>
        <translation>Für mindestens eine Seite ist keine Streuung bekannt. Daher gibt es kein Intervall, und erst ein Unterschied über %1% zählt.</translation>
    </message>
    <message>
        <source>%1; the report does not record which it used.</source>
        <translation>%1; der Bericht nennt seine Versionen nicht.</translation>
    </message>
    <message>
        <source>Versions unknown for this rerun: %1.</source>
        <translation>Für diese Nachmessung unbekannte Versionen: %1.</translation>
    </message>
    <message>
        <source>L2 was flushed before each trial, by writing %1</source>
        <translation>L2 wurde vor jedem Durchlauf durch Schreiben von %1 geleert</translation>
    </message>
    <message>
        <source>timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>the driver and the libraries need up to %1 more</source>
        <translation>Treiber und Bibliotheken brauchen bis zu %1 mehr</translation>
    </message>
    <message>
        <source>the libraries&apos; workspace comes on top, and is counted when the rerun starts</source>
        <translation>der Arbeitsbereich der Bibliotheken kommt hinzu und wird beim Start der Nachmessung gezählt</translation>
    </message>
    <message>
        <source>the libraries&apos; workspace is %1 of that</source>
        <translation>davon sind %1 Arbeitsbereich der Bibliotheken</translation>
    </message>
    <message>
        <source>with the workspaces of the newest PyTorch</source>
        <translation>mit den Arbeitsbereichen des neuesten PyTorch</translation>
    </message>
    <message>
        <source>with the workspaces of PyTorch %1</source>
        <translation>mit den Arbeitsbereichen von PyTorch %1</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>%1 written before each trial</source>
        <translation>%1 werden vor jedem Durchlauf geschrieben</translation>
    </message>
    <message>
        <source>End with status 1 unless the files show that no run is slower, missing or newly failing.</source>
        <translation>Mit Status 1 enden, außer die Dateien zeigen, dass kein Lauf langsamer ist, fehlt oder neu fehlschlägt.</translation>
    </message>
    <message>
        <source>With --fail-on-slower: excuse runs that have no partner or no verdict.</source>
        <translation>Mit --fail-on-slower: Läufe ohne Gegenstück oder ohne Urteil hinnehmen.</translation>
    </message>
    <message>
        <source>--allow-missing goes with --fail-on-slower.</source>
        <translation>--allow-missing gehört zu --fail-on-slower.</translation>
    </message>
    <message>
        <source>%1 could not be read whole.</source>
        <translation>%1 ließ sich nicht vollständig lesen.</translation>
    </message>
    <message>
        <source>The gate fails. %1</source>
        <translation>Die Prüfung ist nicht bestanden. %1</translation>
    </message>
    <message>
        <source>The hosts differ, with the same number of CPUs and the same caches. The files name no GPU.</source>
        <translation>Die Rechner sind verschieden, bei gleicher Zahl von CPUs und gleichen Caches. Die Dateien nennen keine GPU.</translation>
    </message>
    <message>
        <source>Runs that are slower: %1, such as %2.</source>
        <translation>Langsamere Läufe: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Runs that newly fail: %1, such as %2.</source>
        <translation>Neu fehlschlagende Läufe: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Runs of BEFORE with no partner: %1, such as %2. --allow-missing excuses them.</source>
        <translation>Läufe aus BEFORE ohne Gegenstück: %1, etwa %2. --allow-missing nimmt sie hin.</translation>
    </message>
    <message>
        <source>Runs of BEFORE with no verdict: %1, such as %2. --allow-missing excuses them.</source>
        <translation>Läufe aus BEFORE ohne Urteil: %1, etwa %2. --allow-missing nimmt sie hin.</translation>
    </message>
    <message>
        <source>No pair was judged.</source>
        <translation>Kein Paar wurde beurteilt.</translation>
    </message>
    <message>
        <source>The file does not say at which size or precision the problem ran, and KernelBench has changed both under the same names.</source>
        <translation>Die Datei sagt nicht, in welcher Größe oder Genauigkeit das Problem lief, und KernelBench hat beides unter denselben Namen geändert.</translation>
    </message>
    <message>
        <source>Retracted %1 by %2: %3</source>
        <translation>Zurückgezogen am %1 von %2: %3</translation>
    </message>
    <message>
        <source>the name is not UTF-8, so it cannot be opened; rename it</source>
        <translation>der Name ist kein UTF-8 und lässt sich daher nicht öffnen; bitte umbenennen</translation>
    </message>
    <message>
        <source>the precision is unknown, as KernelBench&apos;s scripts time in bf16 or in fp32, so the timings are in groups of their own (%1 of them); name it with --precision</source>
        <translation>die Genauigkeit ist unbekannt, da KernelBenchs Skripte in bf16 oder in fp32 messen; die Zeiten stehen daher in eigenen Gruppen (%1 davon); mit --precision angeben</translation>
    </message>
    <message>
        <source>It has %1 characters, and KernelIndex takes %2 at most. Export the runs in parts, by a query.</source>
        <translation>Sie hat %1 Zeichen, und KernelIndex nimmt höchstens %2 an. Exportieren Sie die Läufe mit einer Suche in Teilen.</translation>
    </message>
    <message>
        <source>Ran on another GPU, and count as failures: %1.</source>
        <translation>Auf einer anderen GPU gelaufen und als Fehlschlag gezählt: %1.</translation>
    </message>
    <message>
        <source>Passed but were not timed, and count as failures: %1.</source>
        <translation>Bestanden, aber nicht gemessen und als Fehlschlag gezählt: %1.</translation>
    </message>
    <message>
        <source>Flagged excessive_speedup, and still counted: %1.</source>
        <translation>Als excessive_speedup markiert und dennoch gezählt: %1.</translation>
    </message>
    <message>
        <source>This holds only if both ran the same sizes in the same precision, which is unconfirmed.</source>
        <translation>Das gilt nur, wenn beide dieselben Größen in derselben Genauigkeit ausgeführt haben, was unbestätigt ist.</translation>
    </message>
    <message>
        <source>%1 is one of the files that were read, so it is not replaced. Choose another name.</source>
        <translation>%1 gehört zu den gelesenen Dateien und wird daher nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no run to export, so nothing was written.</source>
        <translation>Es gibt keinen Lauf zu exportieren, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The PyTorch engine runs a problem in fp32, and this run was in 16 bits.</source>
        <translation>Die PyTorch-Engine führt ein Problem in fp32 aus, und dieser Lauf war in 16 Bit.</translation>
    </message>
    <message>
        <source>Python was stopped from outside (%1).</source>
        <translation>Python wurde von außen beendet (%1).</translation>
    </message>
    <message>
        <source>The candidate changed its input %1, which the reference leaves alone.</source>
        <translation>Der Kandidat hat seine Eingabe %1 verändert, die die Referenz unberührt lässt.</translation>
    </message>
    <message>
        <source>The candidate replaced %1, on which the timer or the baseline relies.</source>
        <translation>Der Kandidat hat %1 ersetzt, worauf sich die Zeitmessung oder die Basis verlässt.</translation>
    </message>
    <message>
        <source>A thread that the candidate started was still at work when the timer stopped.</source>
        <translation>Ein vom Kandidaten gestarteter Thread arbeitete noch, als die Zeitmessung endete.</translation>
    </message>
    <message>
        <source>KernelBench&apos;s own check would pass it, as that allows an absolute error of %1, and the output&apos;s values are near %2.</source>
        <translation>KernelBenchs eigene Prüfung ließe ihn bestehen, da sie einen absoluten Fehler von %1 erlaubt und die Werte der Ausgabe nahe %2 liegen.</translation>
    </message>
    <message>
        <source>also for inputs of both signs</source>
        <translation>auch für Eingaben mit beiden Vorzeichen</translation>
    </message>
    <message>
        <source>The candidate returns a %1, which could do its work after the timer has stopped. Let it return a plain tensor.</source>
        <translation>Der Kandidat gibt ein %1 zurück, das seine Arbeit nach dem Ende der Zeitmessung tun könnte. Lassen Sie ihn einen einfachen Tensor zurückgeben.</translation>
    </message>
    <message>
        <source>fp32, fp16 or bf16: that of your own KernelBench timing files.</source>
        <translation>fp32, fp16 oder bf16: die Genauigkeit Ihrer eigenen KernelBench-Zeitdateien.</translation>
    </message>
    <message>
        <source>Nothing was written, as an input could not be read whole.</source>
        <translation>Es wurde nichts geschrieben, da sich eine Eingabe nicht vollständig lesen ließ.</translation>
    </message>
    <message>
        <source>%1 has no fast_p against %2, as they are not known to be in one precision (%3 against %4). An evaluation&apos;s is in its configuration, and --precision names a baseline&apos;s.</source>
        <translation>%1 hat kein fast_p gegen %2, da nicht feststeht, dass beide dieselbe Genauigkeit haben (%3 gegen %4). Die einer Auswertung steht in ihrer Konfiguration, und --precision nennt die einer Basis.</translation>
    </message>
    <message>
        <source>Lists your recipes and the bundled ones, with the steps and the bytes that each schedule takes. These are counted, not measured.</source>
        <translation>Listet Ihre und die mitgelieferten Rezepte auf, mit den Schritten und Bytes jedes Ablaufplans. Sie sind gezählt, nicht gemessen.</translation>
    </message>
    <message>
        <source>every expected value is the same, so that shows little</source>
        <translation>alle erwarteten Werte sind gleich, daher zeigt das wenig</translation>
    </message>
    <message>
        <source>A device-to-device copy needs a GPU.</source>
        <translation>Eine Kopie von Gerät zu Gerät braucht eine GPU.</translation>
    </message>
    <message>
        <source>cuDNN engine %1 (%2), with %3 MiB of workspace.</source>
        <translation>cuDNN-Engine %1 (%2), mit %3 MiB Arbeitsbereich.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s first choice did not fit in memory or did not run.</source>
        <translation>cuDNNs erste Wahl passte nicht in den Speicher oder lief nicht.</translation>
    </message>
    <message>
        <source>cuDNN engine %1 (tensor cores, %2), with %3 MiB of workspace.</source>
        <translation>cuDNN-Engine %1 (Tensor-Kerne, %2), mit %3 MiB Arbeitsbereich.</translation>
    </message>
    <message>
        <source>PyTorch avoids cuDNN 9.8 to 9.14 for 16-bit 3D convolutions, as results can be wrong.</source>
        <translation>PyTorch meidet cuDNN 9.8 bis 9.14 für 3D-Faltungen in 16 Bit, da die Ergebnisse falsch sein können.</translation>
    </message>
    <message>
        <source>%1 is not the path of a KernelBench problem.</source>
        <translation>%1 ist nicht der Pfad eines KernelBench-Problems.</translation>
    </message>
    <message>
        <source>cuDNN has no engine for a convolution of %1. Very large ones need cuDNN 9.3.</source>
        <translation>cuDNN hat keine Engine für eine Faltung von %1. Sehr große brauchen cuDNN 9.3.</translation>
    </message>
    <message>
        <source>the expected output equals an input, so that shows little</source>
        <translation>die erwartete Ausgabe gleicht einer Eingabe, das zeigt also wenig</translation>
    </message>
    <message>
        <source>part of the output is NaN or was never written</source>
        <translation>ein Teil der Ausgabe ist NaN oder wurde nie geschrieben</translation>
    </message>
    <message>
        <source>a byte here is not UTF-8, and is replaced; save the file as UTF-8</source>
        <translation>ein Byte hier ist kein UTF-8 und wird ersetzt; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Written for</source>
        <translation>Geschrieben für</translation>
    </message>
    <message>
        <source>Least bytes</source>
        <translation>Bytes mindestens</translation>
    </message>
    <message>
        <source>Steps unfused</source>
        <translation>Schritte unfusioniert</translation>
    </message>
    <message>
        <source>Bytes unfused</source>
        <translation>Bytes unfusioniert</translation>
    </message>
    <message>
        <source>Steps fused</source>
        <translation>Schritte fusioniert</translation>
    </message>
    <message>
        <source>Bytes fused</source>
        <translation>Bytes fusioniert</translation>
    </message>
    <message>
        <source>There is no such engine.</source>
        <translation>Diese Engine gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 has no problem %2 today, so its work is unknown.</source>
        <translation>%1 hat heute kein Problem %2, daher ist seine Arbeit unbekannt.</translation>
    </message>
    <message>
        <source>The result differs from the CPU reference, so it was not timed.</source>
        <translation>Das Ergebnis weicht von der CPU-Referenz ab und wurde daher nicht gemessen.</translation>
    </message>
    <message>
        <source>The CPU reference can run at a size that takes seconds. That shows the workload at work, and is not comparable with the report.</source>
        <translation>Die CPU-Referenz kann in einer Größe laufen, die Sekunden braucht. Das zeigt den Workload bei der Arbeit und ist mit dem Bericht nicht vergleichbar.</translation>
    </message>
    <message>
        <source>&apos;for %1&apos; names neither a family, an operation nor a set of problems</source>
        <translation>&apos;for %1&apos; nennt weder eine Familie noch eine Operation noch eine Problemsammlung</translation>
    </message>
    <message>
        <source>%1 has no problem %2</source>
        <translation>%1 hat kein Problem %2</translation>
    </message>
    <message>
        <source>PyTorch would run it on the CPU at full size. That can take very long, and is not comparable with the report.</source>
        <translation>PyTorch würde es in voller Größe auf der CPU ausführen. Das kann sehr lange dauern und ist nicht mit dem Bericht vergleichbar.</translation>
    </message>
    <message>
        <source>the YAML is nested over 100 levels deep</source>
        <translation>das YAML ist über 100 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>a text, or a value in brackets, is longer than 1 MiB of YAML</source>
        <translation>ein Text oder ein Wert in Klammern ist länger als 1 MiB YAML</translation>
    </message>
    <message>
        <source>Only the native engine&apos;s plan for a GPU has generated kernels.</source>
        <translation>Nur ein GPU-Plan der nativen Engine hat erzeugte Kernel.</translation>
    </message>
    <message>
        <source>This plan has no generated kernel: its steps are libraries&apos; calls or fixed kernels.</source>
        <translation>Dieser Plan hat keinen erzeugten Kernel: Seine Schritte sind Bibliotheksaufrufe oder feste Kernel.</translation>
    </message>
    <message>
        <source>--case takes a case&apos;s number from 0, not &quot;%1&quot;.</source>
        <translation>--case erwartet die Nummer eines Falls ab 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>--emit and --arch go with --dry-run.</source>
        <translation>--emit und --arch gehören zu --dry-run.</translation>
    </message>
    <message>
        <source>--arch takes an architecture such as sm_90, not &quot;%1&quot;.</source>
        <translation>--arch erwartet eine Architektur wie sm_90, nicht „%1“.</translation>
    </message>
    <message>
        <source>A case of a suite, from 0; repeat it for several. The default is those that the score counts.</source>
        <translation>Ein Fall einer Suite, ab 0; für mehrere wiederholen. Standard sind die Fälle, die in die Wertung eingehen.</translation>
    </message>
    <message>
        <source>events, cupti, graph or wall. The default is as reported.</source>
        <translation>events, cupti, graph oder wall. Standard ist wie berichtet.</translation>
    </message>
    <message>
        <source>With --dry-run: write each generated kernel there as .cu and .cubin.</source>
        <translation>Mit --dry-run: jeden erzeugten Kernel dort als .cu und .cubin ablegen.</translation>
    </message>
    <message>
        <source>With --dry-run: plan for this architecture, such as sm_90.</source>
        <translation>Mit --dry-run: für diese Architektur planen, etwa sm_90.</translation>
    </message>
    <message>
        <source>--dump and --emit take one run at a time.</source>
        <translation>--dump und --emit nehmen jeweils nur einen Lauf.</translation>
    </message>
    <message>
        <source>This build was made without CUPTI.</source>
        <translation>Dieses Programm wurde ohne CUPTI gebaut.</translation>
    </message>
    <message>
        <source>Wrote %1.cu and %1.%2.</source>
        <translation>%1.cu und %1.%2 geschrieben.</translation>
    </message>
    <message>
        <source>Emulated: the factors are widened to 16 bits and then multiplied, as cuBLASLt has no mode for them on this GPU.</source>
        <translation>Emuliert: Die Faktoren werden auf 16 Bit erweitert und dann multipliziert, da cuBLASLt auf dieser GPU keinen Modus für sie hat.</translation>
    </message>
    <message>
        <source>NVIDIA has no e4m3fnuz, so the same bits are read as e4m3, which doubles each value, and the product is scaled back.</source>
        <translation>NVIDIA hat kein e4m3fnuz. Dieselben Bits werden daher als e4m3 gelesen, was jeden Wert verdoppelt, und das Produkt wird zurückskaliert.</translation>
    </message>
    <message>
        <source>NVRTC could not compile a kernel for %1: %2</source>
        <translation>NVRTC konnte einen Kernel für %1 nicht übersetzen: %2</translation>
    </message>
    <message>
        <source>Launches block here, so the times include the gaps between them.</source>
        <translation>Kernelstarts blockieren hier, daher enthalten die Zeiten die Lücken dazwischen.</translation>
    </message>
    <message>
        <source>CUPTI recorded no work on the GPU. Choose another timer.</source>
        <translation>CUPTI hat keine Arbeit auf der GPU aufgezeichnet. Wählen Sie einen anderen Zeitgeber.</translation>
    </message>
    <message>
        <source>%1 is not the name of an architecture, such as sm_90.</source>
        <translation>%1 ist kein Name einer Architektur wie sm_90.</translation>
    </message>
    <message>
        <source>CUPTI (%1) was not found.</source>
        <translation>CUPTI (%1) wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Our kernels are compiled with NVRTC (%1), which was not found. Install it, or set CUDA_HOME to the folder above its lib.</source>
        <translation>Unsere Kernel werden mit NVRTC (%1) übersetzt, das nicht gefunden wurde. Installieren Sie es, oder setzen Sie CUDA_HOME auf den Ordner über seinem lib.</translation>
    </message>
    <message>
        <source>cuBLASLt has no algorithm for this scaled product on this GPU.</source>
        <translation>cuBLASLt hat auf dieser GPU keinen Algorithmus für dieses skalierte Produkt.</translation>
    </message>
    <message>
        <source>A plain attention kernel of ours, as cuDNN has no plan for this here. It is far slower than a tuned one.</source>
        <translation>Ein einfacher Attention-Kernel von uns, da cuDNN hier keinen Plan dafür hat. Er ist weit langsamer als ein optimierter.</translation>
    </message>
    <message>
        <source>The inputs&apos; scales were put into cuBLASLt&apos;s tiled layout before the timing.</source>
        <translation>Die Skalen der Eingaben wurden vor der Messung in das gekachelte Layout von cuBLASLt gebracht.</translation>
    </message>
    <message>
        <source>cuDNN has no engine that takes in the bias, so a second kernel adds it.</source>
        <translation>cuDNN hat keine Engine, die den Bias einbezieht, daher addiert ihn ein zweiter Kernel.</translation>
    </message>
    <message>
        <source>CUDA events timed this in place of CUPTI.</source>
        <translation>Statt CUPTI haben CUDA-Events gemessen.</translation>
    </message>
    <message>
        <source>the figure covers a suite whose work is unknown</source>
        <translation>der Wert gilt für eine Suite, deren Arbeit unbekannt ist</translation>
    </message>
    <message>
        <source>it is in doubt how the source combines the cases</source>
        <translation>es ist zweifelhaft, wie die Quelle die Fälle zusammenfasst</translation>
    </message>
    <message>
        <source>the workload&apos;s recipe, with the lengths that give the least work and no page shared between sequences</source>
        <translation>dem Rezept des Workloads, mit den Längen der geringsten Arbeit und ohne gemeinsame Seiten zwischen Sequenzen</translation>
    </message>
    <message>
        <source>the recipe at the suite&apos;s last case, which alone is its score</source>
        <translation>dem Rezept beim letzten Fall der Suite, der allein ihre Wertung ist</translation>
    </message>
    <message>
        <source>The estimated floor is %1, the %2 of those of %3 cases.</source>
        <translation>Die geschätzte Untergrenze ist %1 (%2 der Untergrenzen von %3 Fällen).</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1, by the source&apos;s own configuration</source>
        <translation>%1, laut der Konfiguration der Quelle</translation>
    </message>
    <message>
        <source>%1, the fastest that the source&apos;s queue may have had, so the floor is the most lenient</source>
        <translation>%1, die schnellste, die die Warteschlange der Quelle gehabt haben kann; die Untergrenze ist also die mildeste</translation>
    </message>
    <message>
        <source>The floor counts the arithmetic as written. Another algorithm, such as a convolution by FFT, needs less.</source>
        <translation>Die Untergrenze zählt die Arithmetik, wie sie geschrieben steht. Ein anderer Algorithmus, etwa eine Faltung per FFT, braucht weniger.</translation>
    </message>
    <message>
        <source>none by this name, which several cards share or the table lacks</source>
        <translation>keines unter diesem Namen, den mehrere Karten teilen oder der in der Tabelle fehlt</translation>
    </message>
    <message>
        <source>A CPU run, not a GPU timing: each case&apos;s mean, and its fastest and slowest sample.</source>
        <translation>Ein CPU-Lauf, keine GPU-Messung: der Mittelwert jedes Falls sowie sein schnellster und langsamster Messwert.</translation>
    </message>
    <message>
        <source>Each case&apos;s mean on %1, and its fastest and slowest sample.</source>
        <translation>Der Mittelwert jedes Falls auf %1 sowie sein schnellster und langsamster Messwert.</translation>
    </message>
    <message>
        <source>score (%1)</source>
        <translation>Wertung (%1)</translation>
    </message>
    <message>
        <source>reported score</source>
        <translation>berichtete Wertung</translation>
    </message>
    <message>
        <source>A score of several cases has no one place on a roofline.</source>
        <translation>Eine Wertung aus mehreren Fällen hat keinen einzelnen Platz in einer Roofline.</translation>
    </message>
    <message>
        <source>That form factor names a job queue. By the source&apos;s own configuration, its card is %1.</source>
        <translation>Diese Bauform benennt eine Warteschlange. Laut der Konfiguration der Quelle ist ihre Karte %1.</translation>
    </message>
    <message>
        <source>it ran only some of the cases that the score counts</source>
        <translation>es liefen nur einige der Fälle, die in die Wertung eingehen</translation>
    </message>
    <message>
        <source>its narrow floats were emulated in 16 bits</source>
        <translation>ihre schmalen Gleitkommazahlen wurden in 16 Bit emuliert</translation>
    </message>
    <message>
        <source>below %1 the timer can decide, and the report&apos;s is not known to be %2</source>
        <translation>unter %1 kann der Zeitgeber entscheiden, und für den Bericht ist dieser nicht belegt: %2</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA-Events</translation>
    </message>
    <message>
        <source>CUDA graphs</source>
        <translation>CUDA-Graphen</translation>
    </message>
    <message>
        <source>the host&apos;s clock</source>
        <translation>Uhr des Hosts</translation>
    </message>
    <message>
        <source>%1; the report does not record its timer.</source>
        <translation>%1; der Bericht nennt seinen Zeitgeber nicht.</translation>
    </message>
    <message>
        <source>%1, where the report states %2.</source>
        <translation>%1, während der Bericht %2 angibt.</translation>
    </message>
    <message>
        <source>Floats of 8 or 4 bits were widened, and multiplied in 16 bits.</source>
        <translation>Gleitkommazahlen mit 8 oder 4 Bit wurden erweitert und in 16 Bit multipliziert.</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>emuliert</translation>
    </message>
    <message>
        <source>cuBLASLt has no mode for this product on this GPU, so it is widened to 16 bits and gets no verdict</source>
        <translation>cuBLASLt hat auf dieser GPU keinen Modus für dieses Produkt; es wird auf 16 Bit erweitert und erhält kein Urteil</translation>
    </message>
    <message>
        <source>the product is widened to 16 bits, unless the GPU turns out to have a mode for it</source>
        <translation>das Produkt wird auf 16 Bit erweitert, sofern die GPU keinen Modus dafür hat</translation>
    </message>
    <message>
        <source>The suite&apos;s cases differ in more than their sizes.</source>
        <translation>Die Fälle der Suite unterscheiden sich nicht nur in ihren Größen.</translation>
    </message>
    <message>
        <source>The suite does not say how its cases make its score: it has &quot;%1&quot;.</source>
        <translation>Die Suite sagt nicht, wie ihre Fälle die Wertung ergeben: Sie nennt „%1“.</translation>
    </message>
    <message>
        <source>A case of the suite does not tell %1, which the recipe %2 needs.</source>
        <translation>Ein Fall der Suite nennt %1 nicht, was das Rezept %2 braucht.</translation>
    </message>
    <message>
        <source>%1 of %2, where the manifest has %3 and so leaves a part of a block without a scale</source>
        <translation>%1 mit %2, während das Manifest %3 hat und so einen Teil eines Blocks ohne Skala lässt</translation>
    </message>
    <message>
        <source>The recipe %1 is for operations that call themselves &quot;%2&quot;, and this one does not.</source>
        <translation>Das Rezept %1 ist für Operationen, die sich „%2“ nennen, und diese tut das nicht.</translation>
    </message>
    <message>
        <source>The tensor %1 lies in memory otherwise than that of the recipe %2.</source>
        <translation>Der Tensor %1 liegt anders im Speicher als der des Rezepts %2.</translation>
    </message>
    <message>
        <source>There is no case %1: this workload&apos;s are 0 to %2.</source>
        <translation>Es gibt keinen Fall %1: Dieser Workload hat die Fälle 0 bis %2.</translation>
    </message>
    <message>
        <source>A dump takes one case of a suite. Choose it with --case.</source>
        <translation>Ein Dump nimmt einen Fall einer Suite. Wählen Sie ihn mit --case.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>none, as not all the cases that count are run</source>
        <translation>keine, da nicht alle gewerteten Fälle laufen</translation>
    </message>
    <message>
        <source>the last of %1 cases alone</source>
        <translation>allein der letzte von %1 Fällen</translation>
    </message>
    <message>
        <source>the geometric mean of %1 cases</source>
        <translation>das geometrische Mittel von %1 Fällen</translation>
    </message>
    <message>
        <source>the mean of %1 cases</source>
        <translation>der Mittelwert von %1 Fällen</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A checkout of any supported set of problems, in place of the fetched copy; repeatable.</source>
        <translation>Ein Checkout einer unterstützten Problemsammlung, statt der geladenen Kopie; wiederholbar.</translation>
    </message>
    <message>
        <source>--problems DIR names a checkout, and this downloads one: kernelscope fetch problems --source %1</source>
        <translation>--problems DIR nennt einen Checkout, und dies lädt einen herunter: kernelscope fetch problems --source %1</translation>
    </message>
    <message>
        <source>Downloads KernelIndex&apos;s current catalog, or KernelBench&apos;s baseline timings. Commands with no PATH, and the window, then read them. problems are the definitions that a replay needs, and python is an environment with PyTorch, of several gigabytes.</source>
        <translation>Lädt den aktuellen Katalog von KernelIndex oder die Referenzzeiten von KernelBench. Befehle ohne PATH und das Fenster lesen sie dann. problems sind die Definitionen, die eine Wiederholung braucht, und python ist eine Umgebung mit PyTorch von mehreren Gigabyte.</translation>
    </message>
    <message>
        <source>Only this source&apos;s problems, such as gpumode-kernelbot; repeatable.</source>
        <translation>Nur die Probleme dieser Quelle, etwa gpumode-kernelbot; wiederholbar.</translation>
    </message>
    <message>
        <source>A mirror: of KernelIndex&apos;s latest.json, of KernelBench&apos;s folder results/timing, of the problems&apos; site or an archive of them, or of PyPI.</source>
        <translation>Ein Spiegel: der latest.json von KernelIndex, des Ordners results/timing von KernelBench, der Seite der Probleme oder ein Archiv davon, oder von PyPI.</translation>
    </message>
    <message>
        <source>fetch needs either kernelindex or kernelbench, problems or python. --source goes with problems.</source>
        <translation>fetch braucht kernelindex oder kernelbench, problems oder python. --source gehört zu problems.</translation>
    </message>
    <message>
        <source>the problems of %1 (%2), from %3</source>
        <translation>die Probleme von %1 (%2), von %3</translation>
    </message>
    <message>
        <source>Take axis terms with = as wishes, and list the closest runs first.</source>
        <translation>Achsenterme mit = als Wünsche nehmen und die nächsten Läufe zuerst auflisten.</translation>
    </message>
    <message>
        <source>--nearest needs a query with sizes, such as m=1000.</source>
        <translation>--nearest braucht eine Abfrage mit Größen, etwa m=1000.</translation>
    </message>
    <message>
        <source>No run has these sizes. --nearest lists the closest.</source>
        <translation>Kein Lauf hat diese Größen. --nearest listet die nächsten auf.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>--code reference runs the problem&apos;s reference.</source>
        <translation>--code reference führt den Referenzcode des Problems aus.</translation>
    </message>
    <message>
        <source>--no-sandbox runs it with all your rights.</source>
        <translation>--no-sandbox führt ihn mit allen Ihren Rechten aus.</translation>
    </message>
    <message>
        <source>With PyTorch: reported, or the problem&apos;s reference. The default is reported where its source can be had.</source>
        <translation>Mit PyTorch: reported, oder reference für den Referenzcode des Problems. Vorgabe ist reported, wo der Quelltext zu haben ist.</translation>
    </message>
    <message>
        <source>Another address for downloading source and recorded inputs.</source>
        <translation>Eine andere Adresse für Quelltext und aufgezeichnete Eingaben.</translation>
    </message>
    <message>
        <source>Agree to run downloaded code, without being asked.</source>
        <translation>Dem Ausführen heruntergeladenen Codes ohne Rückfrage zustimmen.</translation>
    </message>
    <message>
        <source>Run other people&apos;s code with all your rights, and not under bubblewrap.</source>
        <translation>Fremden Code mit allen Ihren Rechten ausführen, nicht unter bubblewrap.</translation>
    </message>
    <message>
        <source>lacks</source>
        <translation>es fehlt</translation>
    </message>
    <message>
        <source>This would run code that other people wrote:</source>
        <translation>Dies würde Code ausführen, den andere geschrieben haben:</translation>
    </message>
    <message>
        <source>It runs in a sandbox, with no network and none of your files.</source>
        <translation>Er läuft in einer Sandbox, ohne Netz und ohne Ihre Dateien.</translation>
    </message>
    <message>
        <source>It runs without a sandbox, with all your rights.</source>
        <translation>Er läuft ohne Sandbox, mit allen Ihren Rechten.</translation>
    </message>
    <message>
        <source>Nothing was run, as there is no terminal to ask on. --trust agrees.</source>
        <translation>Nichts wurde ausgeführt, da es kein Terminal zum Nachfragen gibt. --trust stimmt zu.</translation>
    </message>
    <message>
        <source>Run it? Type y for yes: </source>
        <translation>Ausführen? y für ja: </translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>No later run in its ranking has other public source.</source>
        <translation>Kein späterer Lauf seiner Rangliste hat anderen öffentlichen Quelltext.</translation>
    </message>
    <message>
        <source>Its author has no earlier entry there with other public source.</source>
        <translation>Sein Autor hat dort keinen früheren Eintrag mit anderem öffentlichem Quelltext.</translation>
    </message>
    <message>
        <source>Prints a run&apos;s source, or with two runs a unified diff from the first to the second. Public source is downloaded once, checked against its digest, and kept. It is never run.</source>
        <translation>Gibt den Quelltext eines Laufs aus, bei zwei Läufen einen Unified Diff vom ersten zum zweiten. Öffentlicher Quelltext wird einmal geladen, gegen seinen Digest geprüft und aufbewahrt. Er wird nie ausgeführt.</translation>
    </message>
    <message>
        <source>A diff from next (the next best), previous (the author&apos;s previous entry) or reference.</source>
        <translation>Ein Diff von next (dem Nächstbesten), previous (dem vorigen Eintrag des Autors) oder reference.</translation>
    </message>
    <message>
        <source>reported, or the problem&apos;s reference.</source>
        <translation>reported, oder reference für den Referenzcode des Problems.</translation>
    </message>
    <message>
        <source>Another address of KernelIndex&apos;s site.</source>
        <translation>Eine andere Adresse der Seite von KernelIndex.</translation>
    </message>
    <message>
        <source>json, in place of the text itself.</source>
        <translation>json, statt des Textes selbst.</translation>
    </message>
    <message>
        <source>source needs one --run ID, two, or one and --against.</source>
        <translation>source braucht ein --run ID, zwei, oder eines und --against.</translation>
    </message>
    <message>
        <source>no licence stated</source>
        <translation>keine Lizenz angegeben</translation>
    </message>
    <message>
        <source>A Python with PyTorch. By default one is looked for.</source>
        <translation>Ein Python mit PyTorch. Ohne Angabe wird eines gesucht.</translation>
    </message>
    <message>
        <source>Other people&apos;s code runs in a sandbox, and this system does not let bubblewrap make one, so nothing was run. It needs unprivileged user namespaces. It said: %1</source>
        <translation>Fremder Code läuft in einer Sandbox, und dieses System lässt bubblewrap keine anlegen; nichts wurde ausgeführt. Es braucht unprivilegierte User-Namespaces. Seine Meldung: %1</translation>
    </message>
    <message>
        <source>the whole output for %1 random inputs, by the problem&apos;s own tolerance and against its reference&apos;s spread</source>
        <translation>die ganze Ausgabe für %1 zufällige Eingaben, nach der Toleranz des Problems und gegen die Streuung seines Referenzcodes</translation>
    </message>
    <message>
        <source>It passed the check before the timing, and failed the same one after it.</source>
        <translation>Er bestand die Prüfung vor der Messung und dieselbe danach nicht.</translation>
    </message>
    <message>
        <source>The code needs another package: %1.</source>
        <translation>Der Code braucht ein weiteres Paket: %1.</translation>
    </message>
    <message>
        <source>%1 lacks %2. Install that with: %3</source>
        <translation>%1 fehlt %2. Installation mit: %3</translation>
    </message>
    <message>
        <source>The code is written for an AMD GPU (%1), and this device is %2.</source>
        <translation>Der Code ist für eine AMD-GPU (%1) geschrieben, und dieses Gerät ist %2.</translation>
    </message>
    <message>
        <source>The code is written for NVIDIA&apos;s architecture %1, and this device is %2.</source>
        <translation>Der Code ist für NVIDIAs Architektur %1 geschrieben, und dieses Gerät ist %2.</translation>
    </message>
    <message>
        <source>Other people&apos;s code runs in a sandbox, and bubblewrap is not installed there, so nothing was run. Install it, for example with: sudo apt install bubblewrap</source>
        <translation>Fremder Code läuft in einer Sandbox, und bubblewrap ist dort nicht installiert; nichts wurde ausgeführt. Installation zum Beispiel mit: sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>No Python with PyTorch was found. Name one, or make one with: %1</source>
        <translation>Kein Python mit PyTorch gefunden. Nennen Sie eines, oder legen Sie eines an mit: %1</translation>
    </message>
    <message>
        <source>PyTorch %1 has no type %2.</source>
        <translation>PyTorch %1 hat keinen Typ %2.</translation>
    </message>
    <message>
        <source>The problem&apos;s own tolerance would pass it, but its error is %1 of the output&apos;s spread, and we allow %2.</source>
        <translation>Die Toleranz des Problems ließe ihn bestehen, aber sein Fehler ist %1 der Streuung der Ausgabe, und wir erlauben %2.</translation>
    </message>
    <message>
        <source>The recorded input %1 has the shape %2, and these sizes need %3.</source>
        <translation>Die aufgezeichnete Eingabe %1 hat die Form %2, und diese Größen brauchen %3.</translation>
    </message>
    <message>
        <source>The problem&apos;s own code failed here. %1</source>
        <translation>Der eigene Code des Problems ist hier gescheitert. %1</translation>
    </message>
    <message>
        <source>The problem&apos;s reference gives NaN for its own inputs, so nothing can be checked against it.</source>
        <translation>Der Referenzcode des Problems liefert NaN für seine eigenen Eingaben, daher lässt sich nichts dagegen prüfen.</translation>
    </message>
    <message>
        <source>The reported code changes its input %1, which the reference leaves alone. Each call got its inputs anew.</source>
        <translation>Der berichtete Code ändert seine Eingabe %1, die der Referenzcode unberührt lässt. Jeder Aufruf bekam seine Eingaben neu.</translation>
    </message>
    <message>
        <source>It passed the check, and then gave a wrong or unfinished output in timed call %1.</source>
        <translation>Er bestand die Prüfung und lieferte dann im gemessenen Aufruf %1 eine falsche oder unfertige Ausgabe.</translation>
    </message>
    <message>
        <source>The code was timed on an AMD GPU (%1), and this device is %2, so it may not run.</source>
        <translation>Der Code wurde auf einer AMD-GPU (%1) gemessen, und dieses Gerät ist %2; er läuft vielleicht nicht.</translation>
    </message>
    <message>
        <source>The code was timed on NVIDIA&apos;s architecture %1, and this device is %2, so it may not run.</source>
        <translation>Der Code wurde auf NVIDIAs Architektur %1 gemessen, und dieses Gerät ist %2; er läuft vielleicht nicht.</translation>
    </message>
    <message>
        <source>The code imports %2, which %1 lacks. No install command is known for that, and a package of the same name could be anybody&apos;s.</source>
        <translation>Der Code importiert %2, was %1 fehlt. Dafür ist kein Installationsbefehl bekannt, und ein gleichnamiges Paket könnte von jedem stammen.</translation>
    </message>
    <message>
        <source>%1 has this operation&apos;s name, but other sizes or another reference.</source>
        <translation>%1 hat den Namen dieser Operation, aber andere Größen oder anderen Referenzcode.</translation>
    </message>
    <message>
        <source>The workloads that are listed for %1 have none with this case&apos;s sizes.</source>
        <translation>Keiner der für %1 gelisteten Workloads hat die Größen dieses Falls.</translation>
    </message>
    <message>
        <source>Several workloads of %1 have these sizes, and the run does not say which it used.</source>
        <translation>Mehrere Workloads von %1 haben diese Größen, und der Lauf sagt nicht, welchen er nutzte.</translation>
    </message>
    <message>
        <source>A workload of %1 names the file %2, which is not in the folder blob.</source>
        <translation>Ein Workload von %1 nennt die Datei %2, die nicht im Ordner blob liegt.</translation>
    </message>
    <message>
        <source>%1 is not a definition, with axes, inputs, outputs and a reference.</source>
        <translation>%1 ist keine Definition mit Achsen, Eingaben, Ausgaben und Referenzcode.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>The task of %1 lists no benchmark with this case&apos;s sizes.</source>
        <translation>Die Aufgabe von %1 listet keinen Benchmark mit den Größen dieses Falls.</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MiB.</source>
        <translation>%1 ist größer als 16 MiB.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s own terms</source>
        <translation>NVIDIAs eigene Bedingungen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Or the project, where the implementation names no author</source>
        <translation>Oder das Projekt, wo die Implementierung keinen Autor nennt</translation>
    </message>
    <message>
        <source>As the implementation states it</source>
        <translation>Wie die Implementierung sie angibt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechenleistung</translation>
    </message>
    <message>
        <source>The least FLOPs that the workload needs, over the time</source>
        <translation>Die FLOPs, die der Workload mindestens braucht, geteilt durch die Zeit</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>The least bytes that the workload moves, over the time</source>
        <translation>Die Bytes, die der Workload mindestens bewegt, geteilt durch die Zeit</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
    <message>
        <source>Each GPU&apos;s best. They are in different groups, with different code, so this ranks no kernels.</source>
        <translation>Das Beste jeder GPU. Es sind verschiedene Gruppen mit verschiedenem Code, also keine Rangliste von Kerneln.</translation>
    </message>
    <message>
        <source>No published run of this workload has a time and names its GPU.</source>
        <translation>Kein veröffentlichter Lauf dieses Workloads hat eine Zeit und nennt seine GPU.</translation>
    </message>
    <message>
        <source>through KernelIndex</source>
        <translation>über KernelIndex</translation>
    </message>
    <message>
        <source>local reruns</source>
        <translation>lokale Nachmessungen</translation>
    </message>
    <message>
        <source>Drawn by KernelScope.</source>
        <translation>Gezeichnet von KernelScope.</translation>
    </message>
    <message>
        <source>Data: %1. Drawn by KernelScope.</source>
        <translation>Daten: %1. Gezeichnet von KernelScope.</translation>
    </message>
    <message>
        <source>the last of %1 cases</source>
        <translation>der letzte von %1 Fällen</translation>
    </message>
    <message>
        <source>%1 of %2 cases, as reported</source>
        <translation>%1 von %2 Fällen, wie berichtet</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>timed %1</source>
        <translation>gemessen am %1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>Lizenz: %1</translation>
    </message>
    <message>
        <source>It states no licence. Its source is published under %1: read that before you use it.</source>
        <translation>Er nennt keine Lizenz. Sein Quelltext ist unter %1 veröffentlicht: Lesen Sie das vor der Nutzung.</translation>
    </message>
    <message>
        <source>It states no licence, so ask its author before you use it.</source>
        <translation>Er nennt keine Lizenz; fragen Sie vor der Nutzung den Autor.</translation>
    </message>
    <message>
        <source>case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>the cache was in another state</source>
        <translation>der Cache war in einem anderen Zustand</translation>
    </message>
    <message>
        <source>the size at which the report was timed is unknown</source>
        <translation>die Größe, bei der der Bericht gemessen wurde, ist unbekannt</translation>
    </message>
    <message>
        <source>A replay tests a report only on the same card.</source>
        <translation>Eine Wiederholung prüft einen Bericht nur auf derselben Karte.</translation>
    </message>
    <message>
        <source>The problem&apos;s reference, in place of %1.</source>
        <translation>Der Referenzcode des Problems, statt %1.</translation>
    </message>
    <message>
        <source>The recorded inputs have over 512 MiB. Choose fewer cases.</source>
        <translation>Die aufgezeichneten Eingaben haben über 512 MiB. Wählen Sie weniger Fälle.</translation>
    </message>
    <message>
        <source>its source is not public</source>
        <translation>sein Quelltext nicht öffentlich ist</translation>
    </message>
    <message>
        <source>it is not Python</source>
        <translation>er kein Python ist</translation>
    </message>
    <message>
        <source>its source could not be had</source>
        <translation>sein Quelltext nicht zu haben war</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>as reported: %1</source>
        <translation>wie berichtet: %1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The reported code cannot be replayed, as %1. The problem&apos;s reference can.</source>
        <translation>Der berichtete Code lässt sich nicht wiederholen, da %1. Der Referenzcode des Problems schon.</translation>
    </message>
    <message>
        <source>the problem&apos;s reference</source>
        <translation>der Referenzcode des Problems</translation>
    </message>
    <message>
        <source>the problem&apos;s reference in place of the reported code, as %1</source>
        <translation>der Referenzcode des Problems statt des berichteten Codes, da %1</translation>
    </message>
    <message>
        <source>It is unknown how this suite&apos;s cases make its score.</source>
        <translation>Es ist unbekannt, wie die Fälle dieser Suite ihre Wertung ergeben.</translation>
    </message>
    <message>
        <source>The manifests do not say which file of its problem was timed.</source>
        <translation>Die Manifeste sagen nicht, welche Datei des Problems gemessen wurde.</translation>
    </message>
    <message>
        <source>No Python with PyTorch was found. Get Public Data makes one, and so does: kernelscope fetch python</source>
        <translation>Kein Python mit PyTorch gefunden. „Daten holen“ legt eines an, ebenso: kernelscope fetch python</translation>
    </message>
    <message>
        <source>Where the reported code cannot be had, the problem&apos;s reference runs in its place.</source>
        <translation>Wo der berichtete Code nicht zu haben ist, läuft stattdessen der Referenzcode des Problems.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Further files: %1.</source>
        <translation>Weitere Dateien: %1.</translation>
    </message>
    <message>
        <source>This problem of %1 is not on this machine yet.</source>
        <translation>Dieses Problem von %1 ist noch nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The reported code has not been downloaded yet.</source>
        <translation>Der berichtete Code wurde noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>The recorded inputs have not been downloaded yet.</source>
        <translation>Die aufgezeichneten Eingaben wurden noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>It would run downloaded code, which you have not agreed to yet.</source>
        <translation>Es würde heruntergeladener Code laufen, dem Sie noch nicht zugestimmt haben.</translation>
    </message>
    <message>
        <source>an AMD GPU</source>
        <translation>eine AMD-GPU</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>braucht</translation>
    </message>
    <message>
        <source>timed on</source>
        <translation>gemessen auf</translation>
    </message>
    <message>
        <source>one with PyTorch, found when it starts</source>
        <translation>eines mit PyTorch, beim Start gesucht</translation>
    </message>
    <message>
        <source>sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>no network, no home folder, a read-only system</source>
        <translation>kein Netz, kein Home-Ordner, ein schreibgeschütztes System</translation>
    </message>
    <message>
        <source>none: the code runs with your rights</source>
        <translation>keine: der Code läuft mit Ihren Rechten</translation>
    </message>
    <message>
        <source>Fitting, dumps and schedules belong to the native engine.</source>
        <translation>Verkleinern, Dumps und Ablaufpläne gehören zur nativen Engine.</translation>
    </message>
    <message>
        <source>The PyTorch engine runs the problems of KernelBench, GPU MODE, FlashInfer-Bench and SOL-ExecBench, and this workload is not known to be one.</source>
        <translation>Die PyTorch-Engine führt die Probleme von KernelBench, GPU MODE, FlashInfer-Bench und SOL-ExecBench aus, und dieser Workload ist nicht als eines davon bekannt.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>from</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>The problem %1 of %2</source>
        <translation>Das Problem %1 von %2</translation>
    </message>
    <message>
        <source>%1: this is not a list of files</source>
        <translation>%1: das ist keine Liste von Dateien</translation>
    </message>
    <message>
        <source>%1: the path %2 leads outside its folder</source>
        <translation>%1: der Pfad %2 führt aus seinem Ordner hinaus</translation>
    </message>
    <message>
        <source>%1: it lists over 10,000 files, or goes on for over 100 pages</source>
        <translation>%1: die Liste hat über 10.000 Dateien oder über 100 Seiten</translation>
    </message>
    <message>
        <source>%1: it does not have the checksum that the list states</source>
        <translation>%1: die Prüfsumme ist nicht die aus der Liste</translation>
    </message>
    <message>
        <source>%1 cannot be a folder&apos;s name</source>
        <translation>%1 kann kein Ordnername sein</translation>
    </message>
    <message>
        <source>%1: this is not a table of problems (%2)</source>
        <translation>%1: das ist keine Tabelle von Problemen (%2)</translation>
    </message>
    <message>
        <source>%1: the archive has no folder %2</source>
        <translation>%1: das Archiv hat keinen Ordner %2</translation>
    </message>
    <message>
        <source>%1: this is not a safetensors file</source>
        <translation>%1: das ist keine safetensors-Datei</translation>
    </message>
    <message>
        <source>No Python environment was made: %1</source>
        <translation>Keine Python-Umgebung wurde angelegt: %1</translation>
    </message>
    <message>
        <source>These problems come as Parquet files, and no Python here has %1 to read them. Get Public Data makes one, and so does: kernelscope fetch python</source>
        <translation>Diese Probleme kommen als Parquet-Dateien, und kein Python hier hat %1, um sie zu lesen. „Daten holen“ legt eines an, ebenso: kernelscope fetch python</translation>
    </message>
    <message>
        <source>The catalog&apos;s name for this implementation is not one that the site uses.</source>
        <translation>Der Name dieser Implementierung im Katalog ist keiner, den die Seite verwendet.</translation>
    </message>
    <message>
        <source>%1: the site has no source for this implementation</source>
        <translation>%1: die Seite hat keinen Quelltext für diese Implementierung</translation>
    </message>
    <message>
        <source>%1: the answer is not whole, or not an implementation with its source</source>
        <translation>%1: die Antwort ist unvollständig oder keine Implementierung mit Quelltext</translation>
    </message>
    <message>
        <source>%1: this is not the source that was timed, so it was not kept: its digest is %2, and not %3</source>
        <translation>%1: das ist nicht der gemessene Quelltext, daher wurde er nicht aufbewahrt: sein Digest ist %2 und nicht %3</translation>
    </message>
    <message>
        <source>This workload is not known to be one of a published set of problems.</source>
        <translation>Dieser Workload ist nicht als Teil einer veröffentlichten Problemsammlung bekannt.</translation>
    </message>
    <message>
        <source>%1 is not the file that was timed: it has another digest.</source>
        <translation>%1 ist nicht die gemessene Datei: Sie hat einen anderen Digest.</translation>
    </message>
    <message>
        <source>Its source is public, and has not been downloaded yet.</source>
        <translation>Sein Quelltext ist öffentlich und wurde noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>This implementation&apos;s source is not public.</source>
        <translation>Der Quelltext dieser Implementierung ist nicht öffentlich.</translation>
    </message>
    <message>
        <source>Only the digest of its source is known. KernelIndex&apos;s catalog, opened beside it, says where public source is.</source>
        <translation>Nur der Digest seines Quelltexts ist bekannt. Der Katalog von KernelIndex, daneben geöffnet, sagt, wo öffentlicher Quelltext liegt.</translation>
    </message>
    <message>
        <source>the archive has over 50,000 entries, a file of over 64 MiB, or over 512 MiB in all</source>
        <translation>das Archiv hat über 50.000 Einträge, eine Datei über 64 MiB oder insgesamt über 512 MiB</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off (%1)</source>
        <translation>das Archiv ist beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>the archive&apos;s entry %1 leads outside its folder</source>
        <translation>der Eintrag %1 des Archivs führt aus seinem Ordner hinaus</translation>
    </message>
    <message>
        <source>Source Against the &amp;Next Best</source>
        <translation>Quelltext gegen den &amp;Nächstbesten</translation>
    </message>
    <message>
        <source>Source Against the Author&apos;s &amp;Previous</source>
        <translation>Quelltext gegen den &amp;vorigen des Autors</translation>
    </message>
    <message>
        <source>&amp;Source Against the Pinned Run</source>
        <translation>&amp;Quelltext gegen den angehefteten Lauf</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>Dia&amp;gramm</translation>
    </message>
    <message>
        <source>With .jsonl: include the source of your own kernels.</source>
        <translation>Mit .jsonl: den Quelltext der eigenen Kernel mitgeben.</translation>
    </message>
    <message>
        <source>--with-source goes with .jsonl or .jsonl.zst.</source>
        <translation>--with-source gehört zu .jsonl oder .jsonl.zst.</translation>
    </message>
    <message>
        <source>Series that got slower: %1, such as %2.</source>
        <translation>Reihen, die langsamer wurden: %1, etwa %2.</translation>
    </message>
    <message>
        <source>Series whose last run failed: %1, such as %2.</source>
        <translation>Reihen, deren letzter Lauf fehlschlug: %1, etwa %2.</translation>
    </message>
    <message>
        <source>No series has two runs with a date.</source>
        <translation>Keine Reihe hat zwei Läufe mit Datum.</translation>
    </message>
    <message>
        <source>%1 is there already, so it is not replaced.</source>
        <translation>%1 gibt es schon und wird nicht ersetzt.</translation>
    </message>
    <message>
        <source>Write that version of your kernel to the file.</source>
        <translation>Diese Version des eigenen Kernels in die Datei schreiben.</translation>
    </message>
    <message>
        <source>--run goes with one of --note, --attest, --restore and --delete.</source>
        <translation>--run gehört zu einem von --note, --attest, --restore und --delete.</translation>
    </message>
    <message>
        <source>--restore takes one run.</source>
        <translation>--restore nimmt einen Lauf.</translation>
    </message>
    <message>
        <source>Waiting for %1 to be saved. Ctrl+C ends this.</source>
        <translation>Warte darauf, dass %1 gespeichert wird. Strg+C beendet das.</translation>
    </message>
    <message>
        <source>--watch goes with --candidate, and not with --dry-run or --report.</source>
        <translation>--watch gehört zu --candidate, aber nicht zu --dry-run oder --report.</translation>
    </message>
    <message>
        <source>A range of sizes goes with none of --fit, --dump, --emit and --report.</source>
        <translation>Ein Größenbereich verträgt sich mit keinem von --fit, --dump, --emit und --report.</translation>
    </message>
    <message>
        <source>Change a size. The result is another workload. NAME=LOW..HIGH doubles it from run to run.</source>
        <translation>Eine Größe ändern. Das Ergebnis ist ein anderer Workload. NAME=VON..BIS verdoppelt sie von Lauf zu Lauf.</translation>
    </message>
    <message>
        <source>Rerun the candidate whenever it is saved, until Ctrl+C.</source>
        <translation>Den Kandidaten bei jedem Speichern nachmessen, bis Strg+C.</translation>
    </message>
    <message>
        <source>After the timing, list the kernels that it launches.</source>
        <translation>Nach der Messung die gestarteten Kernel auflisten.</translation>
    </message>
    <message>
        <source>--watch and a range of sizes take one run at a time.</source>
        <translation>--watch und ein Größenbereich nehmen jeweils nur einen Lauf.</translation>
    </message>
    <message>
        <source>The candidate compiles for %1.</source>
        <translation>Der Kandidat lässt sich für %1 kompilieren.</translation>
    </message>
    <message>
        <source>Our own implementation differs from the CPU reference here, so the candidate cannot be held against it.</source>
        <translation>Unsere eigene Implementierung weicht hier von der CPU-Referenz ab, daher lässt sich der Kandidat nicht an ihr prüfen.</translation>
    </message>
    <message>
        <source>There is no breakdown: %1</source>
        <translation>Es gibt keine Aufschlüsselung: %1</translation>
    </message>
    <message>
        <source>On the CPU, the breakdown has PyTorch&apos;s operators in place of kernels.</source>
        <translation>Auf der CPU enthält die Aufschlüsselung PyTorchs Operatoren statt Kernel.</translation>
    </message>
    <message>
        <source>%1 did not compile: %2</source>
        <translation>%1 ließ sich nicht kompilieren: %2</translation>
    </message>
    <message>
        <source>the whole output against our own implementation, which was itself checked against the CPU reference</source>
        <translation>die ganze Ausgabe gegen unsere eigene Implementierung, die selbst gegen die CPU-Referenz geprüft wurde</translation>
    </message>
    <message>
        <source>likewise for each timed call, with new values</source>
        <translation>ebenso für jeden gemessenen Aufruf, mit neuen Werten</translation>
    </message>
    <message>
        <source>A .cu file needs a GPU.</source>
        <translation>Eine .cu-Datei braucht eine GPU.</translation>
    </message>
    <message>
        <source>The CPU reference launches no kernels.</source>
        <translation>Die CPU-Referenz startet keine Kernel.</translation>
    </message>
    <message>
        <source>A .cu file is compiled with nvcc, which was not found. Install the CUDA toolkit, or set CUDA_HOME to the folder above its bin.</source>
        <translation>Eine .cu-Datei wird mit nvcc kompiliert, das nicht gefunden wurde. Installieren Sie das CUDA-Toolkit oder setzen Sie CUDA_HOME auf den Ordner über dessen bin.</translation>
    </message>
    <message>
        <source>It is right for the workload&apos;s own range of inputs, and wrong for inputs of both signs.</source>
        <translation>Er stimmt für den eigenen Wertebereich des Workloads, ist aber falsch für Eingaben mit beiden Vorzeichen.</translation>
    </message>
    <message>
        <source>It is right only if the GPU is idle when it is called. All its work must be ordered with the stream that it is given.</source>
        <translation>Er stimmt nur, wenn die GPU beim Aufruf untätig ist. Seine ganze Arbeit muss mit dem übergebenen Stream geordnet sein.</translation>
    </message>
    <message>
        <source>The slices that were measured agree, and another part of the output does not.</source>
        <translation>Die vermessenen Ausschnitte stimmen überein, ein anderer Teil der Ausgabe aber nicht.</translation>
    </message>
    <message>
        <source>The files name no GPU, and are taken to be of the same one.</source>
        <translation>Die Dateien nennen keine GPU; es wird dieselbe angenommen.</translation>
    </message>
    <message>
        <source>not a format that KernelScope reads; it opens KernelIndex&apos;s pages, manifests and catalogs, the results of KernelBench, NVBench, Google Benchmark, FlashInfer-Bench and Liger-Kernel, and the profiles of Nsight Compute, Nsight Systems, PyTorch and rocprof</source>
        <translation>kein Format, das KernelScope liest; es öffnet Seiten, Manifeste und Kataloge von KernelIndex, die Ergebnisse von KernelBench, NVBench, Google Benchmark, FlashInfer-Bench und Liger-Kernel sowie die Profile von Nsight Compute, Nsight Systems, PyTorch und rocprof</translation>
    </message>
    <message>
        <source>a row or an event is longer than 16 MiB</source>
        <translation>eine Zeile oder ein Ereignis ist länger als 16 MiB</translation>
    </message>
    <message>
        <source>this profile of Nsight Compute has no durations; profile with --metrics gpu__time_duration.sum, or with the default sections</source>
        <translation>dieses Profil von Nsight Compute enthält keine Dauern; profilieren Sie mit --metrics gpu__time_duration.sum oder mit den Standardabschnitten</translation>
    </message>
    <message>
        <source>the row of units below the header is missing</source>
        <translation>die Zeile mit den Einheiten unter der Kopfzeile fehlt</translation>
    </message>
    <message>
        <source>expected three whole numbers, found %1</source>
        <translation>drei ganze Zahlen erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>the profile has over 10 million launches; profile a shorter time</source>
        <translation>das Profil hat über 10 Millionen Starts; profilieren Sie eine kürzere Zeit</translation>
    </message>
    <message>
        <source>the profile has over 100,000 different kernels and grids, or over 64 MiB of their names</source>
        <translation>das Profil hat über 100.000 verschiedene Kernel und Grids oder über 64 MiB an deren Namen</translation>
    </message>
    <message>
        <source>copies and memsets, which are no runs: %1</source>
        <translation>Kopien und Memsets, die keine Läufe sind: %1</translation>
    </message>
    <message>
        <source>The profile gives its time as 0: it was too short for the file&apos;s unit.</source>
        <translation>Das Profil nennt als Zeit 0: Sie war zu kurz für die Einheit der Datei.</translation>
    </message>
    <message>
        <source>%1 has over 4 million launches, so only their summary is kept</source>
        <translation>%1 hat über 4 Millionen Starts, daher bleibt nur deren Zusammenfassung</translation>
    </message>
    <message>
        <source>this trace of PyTorch&apos;s profiler has no kernels; record it with ProfilerActivity.CUDA</source>
        <translation>dieser Trace von PyTorchs Profiler enthält keine Kernel; zeichnen Sie ihn mit ProfilerActivity.CUDA auf</translation>
    </message>
    <message>
        <source>the dispatch has no timestamps</source>
        <translation>der Dispatch hat keine Zeitstempel</translation>
    </message>
    <message>
        <source>rows that time something other than a kernel: %1</source>
        <translation>Zeilen, die etwas anderes als einen Kernel messen: %1</translation>
    </message>
    <message>
        <source>expected at least one launch</source>
        <translation>mindestens ein Start erwartet</translation>
    </message>
    <message>
        <source>the profile has no kernels</source>
        <translation>das Profil enthält keine Kernel</translation>
    </message>
    <message>
        <source>%1 has lost digits, as in a spreadsheet; open the file as the tool wrote it</source>
        <translation>%1 hat Stellen verloren, wie in einer Tabellenkalkulation; öffnen Sie die Datei so, wie das Werkzeug sie schrieb</translation>
    </message>
    <message>
        <source>this is a report of Nsight Systems; open what this command writes: nsys stats --report cuda_gpu_trace --format csv --output . REPORT.nsys-rep</source>
        <translation>dies ist ein Bericht von Nsight Systems; öffnen Sie, was dieser Befehl schreibt: nsys stats --report cuda_gpu_trace --format csv --output . REPORT.nsys-rep</translation>
    </message>
    <message>
        <source>this is a database of rocprof; open the kernel trace that this command writes: rocpd convert --input FILE.db --output-format csv</source>
        <translation>dies ist eine Datenbank von rocprof; öffnen Sie den Kernel-Trace, den dieser Befehl schreibt: rocpd convert --input FILE.db --output-format csv</translation>
    </message>
    <message>
        <source>this is NVBench&apos;s console table, whose figures are rounded; run the benchmark with --json FILE or --csv FILE</source>
        <translation>dies ist die Konsolentabelle von NVBench, deren Zahlen gerundet sind; starten Sie den Benchmark mit --json FILE oder --csv FILE</translation>
    </message>
    <message>
        <source>this is Google Benchmark&apos;s console table, whose figures are rounded; run the benchmark with --benchmark_out=FILE</source>
        <translation>dies ist die Konsolentabelle von Google Benchmark, deren Zahlen gerundet sind; starten Sie den Benchmark mit --benchmark_out=FILE</translation>
    </message>
    <message>
        <source>this is output of Nsight Compute with no table in CSV; run ncu with --csv</source>
        <translation>dies ist eine Ausgabe von Nsight Compute ohne CSV-Tabelle; starten Sie ncu mit --csv</translation>
    </message>
    <message>
        <source>this is a table of Nsight Systems, but none of kernels in CSV; run nsys stats --report cuda_gpu_trace --format csv</source>
        <translation>dies ist eine Tabelle von Nsight Systems, aber keine von Kerneln in CSV; starten Sie nsys stats --report cuda_gpu_trace --format csv</translation>
    </message>
    <message>
        <source>this is the summary of PyTorch&apos;s profiler; open the file that its export_chrome_trace() writes</source>
        <translation>dies ist die Zusammenfassung von PyTorchs Profiler; öffnen Sie die Datei, die sein export_chrome_trace() schreibt</translation>
    </message>
    <message>
        <source>this table of rocprof has no timestamps; run rocprofv3 with --kernel-trace, or rocprof with --timestamp on</source>
        <translation>diese Tabelle von rocprof hat keine Zeitstempel; starten Sie rocprofv3 mit --kernel-trace oder rocprof mit --timestamp on</translation>
    </message>
    <message>
        <source>this is a table of Triton&apos;s perf_report, which does not say what was measured: a time or a rate, its unit and statistic, and the GPU; write the times with those facts in the columns of Liger-Kernel&apos;s CSV</source>
        <translation>dies ist eine Tabelle von Tritons perf_report, die nicht sagt, was gemessen wurde: Zeit oder Rate, Einheit, Kennwert und GPU; schreiben Sie die Zeiten mit diesen Angaben in die Spalten von Liger-Kernels CSV</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <translation>fehlgeschlagen am %1</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>last run %1, unconfirmed</source>
        <translation>letzter Lauf %1, unbestätigt</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>too few runs to tell</source>
        <translation>zu wenige Läufe für eine Aussage</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Runs with no date, which are not ordered: %1, in %2. Where a format has no date, put one such as 2026-03-05 in the file&apos;s name.</source>
        <translation>Läufe ohne Datum, die nicht eingeordnet werden: %1, in %2. Hat ein Format kein Datum, schreiben Sie eines wie 2026-03-05 in den Dateinamen.</translation>
    </message>
    <message>
        <source>All the runs of this group are of one implementation, so there is no record to hold. The History chart follows it over time.</source>
        <translation>Alle Läufe dieser Gruppe stammen von einer Implementierung, daher gibt es keinen Rekord. Das Diagramm Verlauf zeigt sie über die Zeit.</translation>
    </message>
    <message>
        <source>This run has no date, so it has no place in a history.</source>
        <translation>Dieser Lauf hat kein Datum und daher keinen Platz in einem Verlauf.</translation>
    </message>
    <message>
        <source>No other loaded run has this workload, implementation, GPU and protocol, and a date.</source>
        <translation>Kein anderer geladener Lauf hat diesen Workload, diese Implementierung, GPU und dieses Protokoll und ein Datum.</translation>
    </message>
    <message>
        <source>reruns, in order</source>
        <translation>Nachmessungen, der Reihe nach</translation>
    </message>
    <message>
        <source>Your reruns on %1, the latest at each size.</source>
        <translation>Ihre Nachmessungen auf %1, je Größe die neueste.</translation>
    </message>
    <message>
        <source>Also set: %1.</source>
        <translation>Außerdem gesetzt: %1.</translation>
    </message>
    <message>
        <source>previous version</source>
        <translation>vorige Version</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>bisher beste</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored %1. What it held was never measured, and is now in %2.</source>
        <translation>%1 wiederhergestellt. Der bisherige Inhalt wurde nie gemessen und liegt jetzt in %2.</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Meldungen des Compilers</translation>
    </message>
    <message>
        <source>Operators of one call on the CPU, apart from the samples</source>
        <translation>Operatoren eines Aufrufs auf der CPU, getrennt von den Messwerten</translation>
    </message>
    <message>
        <source>Kernels of one call, apart from the samples</source>
        <translation>Kernel eines Aufrufs, getrennt von den Messwerten</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>A candidate in Python, the reported code and the reference need the PyTorch engine.</source>
        <translation>Ein Kandidat in Python, der gemeldete Code und der Referenzcode brauchen die PyTorch-Engine.</translation>
    </message>
    <message>
        <source>A size is NAME=N, such as batch_size=8, or a range such as dim=256..4096, not &quot;%1&quot;.</source>
        <translation>Eine Größe ist NAME=N, etwa batch_size=8, oder ein Bereich wie dim=256..4096, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only one size can be a range, and it can be named only once.</source>
        <translation>Nur eine Größe kann ein Bereich sein, und sie darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>A range goes from 1 or more up to a larger size, and &quot;%1&quot; does not.</source>
        <translation>Ein Bereich geht von mindestens 1 bis zu einer größeren Zahl; „%1“ tut das nicht.</translation>
    </message>
    <message>
        <source>The library has no source for this run.</source>
        <translation>Die Bibliothek hat keinen Quelltext zu diesem Lauf.</translation>
    </message>
    <message>
        <source>With python: cuda13, cuda12 or rocm. The default suits this machine&apos;s driver.</source>
        <translation>Mit python: cuda13, cuda12 oder rocm. Die Vorgabe passt zum Treiber dieses Rechners.</translation>
    </message>
    <message>
        <source>--package and --for go with python.</source>
        <translation>--package und --for gehören zu python.</translation>
    </message>
    <message>
        <source>PyTorch for ROCm</source>
        <translation>PyTorch für ROCm</translation>
    </message>
    <message>
        <source>PyTorch for CUDA</source>
        <translation>PyTorch für CUDA</translation>
    </message>
    <message>
        <source>%1 with pip, which can take many minutes</source>
        <translation>%1 mit pip, was viele Minuten dauern kann</translation>
    </message>
    <message>
        <source>cuDNN&apos;s fused attention, engine %1. Its tables of lengths and pages were made before the timing, and the logarithms get base 2 after it.</source>
        <translation>Die fusionierte Attention von cuDNN, Engine %1. Ihre Tabellen der Längen und Seiten entstanden vor der Messung, und die Logarithmen erhalten die Basis 2 danach.</translation>
    </message>
    <message>
        <source>Python was stopped, as the disk with the compile cache had only %1 MiB left.</source>
        <translation>Python wurde beendet, da auf dem Datenträger mit dem Kompilier-Cache nur noch %1 MiB frei waren.</translation>
    </message>
    <message>
        <source>The reported code passes the problem&apos;s own check, but its error is %1 of the output&apos;s spread, and we allow %2. It was timed, and confirms nothing.</source>
        <translation>Der berichtete Code besteht die Prüfung des Problems, doch sein Fehler beträgt %1 der Streuung der Ausgabe, und wir erlauben %2. Er wurde gemessen und bestätigt nichts.</translation>
    </message>
    <message>
        <source>CUPTI kept losing records, so no two calls showed the same kernels. Choose another timer.</source>
        <translation>CUPTI verlor immer wieder Einträge, sodass keine zwei Aufrufe dieselben Kernel zeigten. Wählen Sie einen anderen Zeitgeber.</translation>
    </message>
    <message>
        <source>Python was stopped, as this machine had only %1 MiB of memory left.</source>
        <translation>Python wurde beendet, da dieser Rechner nur noch %1 MiB Speicher frei hatte.</translation>
    </message>
    <message>
        <source>The code needs a GPU that it does not have here. %1</source>
        <translation>Der Code braucht eine GPU, die er hier nicht hat. %1</translation>
    </message>
    <message>
        <source>The code tried to download or install something, which failed. The sandbox has no network. %1</source>
        <translation>Der Code wollte etwas herunterladen oder installieren, was fehlschlug. Die Sandbox hat kein Netzwerk. %1</translation>
    </message>
    <message>
        <source>The code needs a compiler, a header or a library that this machine lacks. %1</source>
        <translation>Der Code braucht einen Compiler, einen Header oder eine Bibliothek, die diesem Rechner fehlen. %1</translation>
    </message>
    <message>
        <source>The code compiles kernels for a GPU, and this device is a CPU.</source>
        <translation>Der Code kompiliert Kernel für eine GPU, und dieses Gerät ist eine CPU.</translation>
    </message>
    <message>
        <source>What is compiled will not be kept: %1</source>
        <translation>Das Kompilierte wird nicht aufbewahrt: %1</translation>
    </message>
    <message>
        <source>The code is compiled with nvcc, which was not found. Set CUDA_HOME to the folder above its bin, or get it with: kernelscope fetch python</source>
        <translation>Der Code wird mit nvcc kompiliert, das nicht gefunden wurde. Setzen Sie CUDA_HOME auf den Ordner über seinem bin, oder holen Sie es mit: kernelscope fetch python</translation>
    </message>
    <message>
        <source>The code is compiled with hipcc, which was not found. Install ROCm, or set ROCM_PATH to the folder above its bin.</source>
        <translation>Der Code wird mit hipcc kompiliert, das nicht gefunden wurde. Installieren Sie ROCm, oder setzen Sie ROCM_PATH auf den Ordner über seinem bin.</translation>
    </message>
    <message>
        <source>The code needs a C++ compiler, and none was found. Install one, for example with: sudo apt install g++</source>
        <translation>Der Code braucht einen C++-Compiler, und es wurde keiner gefunden. Installieren Sie einen, etwa mit: sudo apt install g++</translation>
    </message>
    <message>
        <source>The code is compiled against Python&apos;s headers, which %1 lacks. Install them, for example with: sudo apt install python3-dev</source>
        <translation>Der Code wird mit den Headern von Python kompiliert, die %1 fehlen. Installieren Sie sie, etwa mit: sudo apt install python3-dev</translation>
    </message>
    <message>
        <source>The reported code gave a wrong output for new values at the same addresses, and the right one in new memory, so it may remember results. It was timed, and confirms nothing.</source>
        <translation>Der berichtete Code lieferte für neue Werte an denselben Adressen eine falsche Ausgabe und in neuem Speicher die richtige; er merkt sich also vielleicht Ergebnisse. Er wurde gemessen und bestätigt nichts.</translation>
    </message>
    <message>
        <source>The reported code loaded where it was timed, and does not load here, so something that it needs differs. %1</source>
        <translation>Der berichtete Code ließ sich laden, wo er gemessen wurde, hier aber nicht; etwas, das er braucht, ist also anders. %1</translation>
    </message>
    <message>
        <source>The reported code was written for a GPU, and does not run on the CPU. %1</source>
        <translation>Der berichtete Code wurde für eine GPU geschrieben und läuft nicht auf der CPU. %1</translation>
    </message>
    <message>
        <source>The code installs packages with pip, and the sandbox has no network. Install them beforehand.</source>
        <translation>Der Code installiert Pakete mit pip, und die Sandbox hat kein Netzwerk. Installieren Sie sie vorher.</translation>
    </message>
    <message>
        <source>Code that ran</source>
        <translation>Ausgeführter Code</translation>
    </message>
    <message>
        <source>it was timed with %1, and the report with %2</source>
        <translation>sie wurde gemessen mit %1, der Bericht dagegen mit %2</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Der Referenzcode</translation>
    </message>
    <message>
        <source>The problem&apos;s reference ran in place of the reported code.</source>
        <translation>Der Referenzcode des Problems lief anstelle des berichteten Codes.</translation>
    </message>
    <message>
        <source>The reported code passes only its problem&apos;s own check, and not ours.</source>
        <translation>Der berichtete Code besteht nur die Prüfung seines Problems und nicht unsere.</translation>
    </message>
    <message>
        <source>roughly %1 after the check, estimated for our plain attention kernel</source>
        <translation>grob %1 nach der Prüfung, geschätzt für unseren einfachen Attention-Kernel</translation>
    </message>
    <message>
        <source>%1 around %2 calls, each with its own inputs</source>
        <translation>%1 um %2 Aufrufe, jeder mit eigenen Eingaben</translation>
    </message>
    <message>
        <source>%1, launched behind queued work</source>
        <translation>%1, gestartet hinter eingereihter Arbeit</translation>
    </message>
    <message>
        <source>attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>a plain kernel of ours, as cuDNN has no plan for this here; it is far slower than a tuned one</source>
        <translation>ein einfacher Kernel von uns, da cuDNN hier keinen Plan dafür hat; er ist weit langsamer als ein optimierter</translation>
    </message>
    <message>
        <source>cuDNN&apos;s</source>
        <translation>die von cuDNN</translation>
    </message>
    <message>
        <source>cuDNN&apos;s where it has a plan, which takes 9.10.2 on sm_90 and sm_100, and 9.18.1 on other GPUs; otherwise a far slower kernel of ours</source>
        <translation>die von cuDNN, wo es einen Plan hat, wofür es auf sm_90 und sm_100 9.10.2 und auf anderen GPUs 9.18.1 braucht; sonst ein weit langsamerer Kernel von uns</translation>
    </message>
    <message>
        <source>Code that compiles itself also needs: %1.</source>
        <translation>Code, der sich selbst kompiliert, braucht außerdem: %1.</translation>
    </message>
    <message>
        <source>Install that, or install micromamba, delete %1 and fetch it again.</source>
        <translation>Installieren Sie das, oder installieren Sie micromamba, löschen Sie %1 und holen Sie es erneut.</translation>
    </message>
    <message>
        <source>The installation failed: %1</source>
        <translation>Die Installation ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The code names paths that are missing here or lie outside the sandbox, so it may not run: %1</source>
        <translation>Der Code nennt Pfade, die hier fehlen oder außerhalb der Sandbox liegen, und läuft daher vielleicht nicht: %1</translation>
    </message>
    <message>
        <source>The code needs a path that it cannot reach here. The sandbox shows none of your files. %1</source>
        <translation>Der Code braucht einen Pfad, den er hier nicht erreicht. Die Sandbox zeigt keine Ihrer Dateien. %1</translation>
    </message>
    <message>
        <source>only one of them is a CPU run</source>
        <translation>nur einer von ihnen ist ein CPU-Lauf</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>eingereiht</translation>
    </message>
    <message>
        <source>%1 of random values before each trial, written into 512 MiB</source>
        <translation>%1 Zufallswerte vor jedem Durchgang, geschrieben in 512 MiB</translation>
    </message>
    <message>
        <source>%1 in the report; here the GPU is held back instead</source>
        <translation>%1 im Bericht; hier wird stattdessen die GPU angehalten</translation>
    </message>
    <message>
        <source>twice the GPU&apos;s L2 cache before each trial, on top of the memory</source>
        <translation>das Doppelte des L2-Caches der GPU vor jedem Durchgang, zusätzlich zum Speicher</translation>
    </message>
    <message>
        <source>none, as the problem was edited after the report</source>
        <translation>keines, da das Problem nach dem Bericht geändert wurde</translation>
    </message>
    <message>
        <source>none, as the report was timed with %1</source>
        <translation>keines, denn der Bericht wurde gemessen mit %1</translation>
    </message>
    <message>
        <source>Installed. The environment takes %1.</source>
        <translation>Installiert. Die Umgebung belegt %1.</translation>
    </message>
    <message>
        <source>The work with its flushes kept taking no longer than the flushes alone. Choose another timer, or a warm cache.</source>
        <translation>Die Arbeit samt Cache-Leerungen dauerte wiederholt nicht länger als die Leerungen allein. Wählen Sie einen anderen Zeitgeber oder einen warmen Cache.</translation>
    </message>
    <message>
        <source>Series that have vanished: %1, such as %2. --allow-missing excuses them.</source>
        <translation>Verschwundene Reihen: %1, etwa %2. --allow-missing entschuldigt sie.</translation>
    </message>
    <message>
        <source>--since takes a day such as 2026-03-05.</source>
        <translation>--since erwartet einen Tag wie 2026-03-05.</translation>
    </message>
    <message>
        <source>With --fail-on-slower: excuse series that have vanished.</source>
        <translation>Mit --fail-on-slower: verschwundene Reihen entschuldigen.</translation>
    </message>
    <message>
        <source>Accept what happened before this day, in UTC.</source>
        <translation>Hinnehmen, was vor diesem Tag (UTC) geschah.</translation>
    </message>
    <message>
        <source>also with other values for weights that start as constants</source>
        <translation>auch mit anderen Werten für Gewichte, die als Konstanten beginnen</translation>
    </message>
    <message>
        <source>The result is not finite everywhere, and the reference&apos;s is.</source>
        <translation>Das Ergebnis ist nicht überall endlich, das der Referenz aber schon.</translation>
    </message>
    <message>
        <source>The problem&apos;s own tolerance would pass it, but some elements are off by more than half their size.</source>
        <translation>Die Toleranz des Problems ließe ihn durch, aber einige Elemente weichen um mehr als die Hälfte ihrer Größe ab.</translation>
    </message>
    <message>
        <source>Far outliers were set aside: %1 of the baseline&apos;s %2 samples, and %3 of the candidate&apos;s %4.</source>
        <translation>Weite Ausreißer blieben außen vor: %1 von %2 Messwerten der Basis und %3 von %4 des Kandidaten.</translation>
    </message>
    <message>
        <source>The names are the same but for a hidden folder.</source>
        <translation>Die Namen sind bis auf einen verborgenen Ordner gleich.</translation>
    </message>
    <message>
        <source>Runs that cannot be paired, as several names differ only in a hidden folder: %1, such as %2. Compare the tool&apos;s own files on one machine.</source>
        <translation>Läufe ohne Zuordnung, da sich mehrere Namen nur in einem verborgenen Ordner unterscheiden: %1, etwa %2. Vergleichen Sie die Dateien des Werkzeugs selbst auf einem Rechner.</translation>
    </message>
    <message>
        <source>launches of no length, whose timestamps were lost, are left out: %1</source>
        <translation>Starts ohne Dauer, deren Zeitstempel verloren gingen, bleiben außen vor: %1</translation>
    </message>
    <message>
        <source>launches whose duration runs on past later ones of their stream are left out: %1</source>
        <translation>Starts, deren Dauer über spätere ihres Streams hinausreicht, bleiben außen vor: %1</translation>
    </message>
    <message>
        <source>Its only launch has a duration that cannot be true.</source>
        <translation>Sein einziger Start hat eine Dauer, die nicht stimmen kann.</translation>
    </message>
    <message>
        <source>launches for which the trace has no shapes, so that their runs may mix different work: %1</source>
        <translation>Starts, zu denen der Trace keine Formen hat, sodass ihre Läufe verschiedene Arbeit mischen können: %1</translation>
    </message>
    <message>
        <source>the file ends in the middle of a kernel&apos;s name; it may be cut off</source>
        <translation>die Datei endet mitten im Namen eines Kernels; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the last row has no line end, so the name %1 may be cut off</source>
        <translation>die letzte Zeile hat kein Zeilenende, daher ist der Name %1 vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the trace has over 30 million operators and calls, or over 64 MiB of different shapes; profile a shorter time</source>
        <translation>der Trace hat über 30 Millionen Operatoren und Aufrufe oder über 64 MiB verschiedener Formen; zeichnen Sie kürzer auf</translation>
    </message>
    <message>
        <source>missing since %1</source>
        <translation>fehlt seit %1</translation>
    </message>
    <message>
        <source>%1 than before %2</source>
        <translation>%1 als vor %2</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Changed together on %1: %2 slower, %3 faster.</source>
        <translation>Gemeinsam verändert am %1: %2 langsamer, %3 schneller.</translation>
    </message>
    <message>
        <source>a file that names no source</source>
        <translation>eine Datei, die keine Quelle nennt</translation>
    </message>
    <message>
        <source>Each implementation&apos;s best run at each size, or of dated repeats the latest.</source>
        <translation>Der beste Lauf jeder Implementierung bei jeder Größe, bei datierten Wiederholungen der neueste.</translation>
    </message>
    <message>
        <source>The second recording seems %1 as long, so its time is scaled to the first&apos;s length.</source>
        <translation>Die zweite Aufzeichnung scheint %1 so lang, daher ist ihre Zeit auf die Länge der ersten umgerechnet.</translation>
    </message>
    <message>
        <source>the output or the reference has NaN or infinity where the other has not, or a value is missing</source>
        <translation>Ausgabe oder Referenz hat NaN oder Unendlich, wo die andere es nicht hat, oder ein Wert fehlt</translation>
    </message>
    <message>
        <source>Runs whose interval is wide, but whose median is over 20% slower: %1, such as %2.</source>
        <translation>Läufe mit breitem Intervall, deren Median aber über 20% langsamer ist: %1, etwa %2.</translation>
    </message>
    <message>
        <source>No run is as late as --since, so all that has happened is accepted.</source>
        <translation>Kein Lauf ist so spät wie --since, daher wird alles Geschehene hingenommen.</translation>
    </message>
    <message>
        <source>%1, as in %2</source>
        <translation>%1, wie in %2</translation>
    </message>
    <message>
        <source>also for inputs 100 times as large, against gross errors</source>
        <translation>auch für 100-mal so große Eingaben, auf grobe Fehler</translation>
    </message>
    <message>
        <source>It is right only while weights such as a norm&apos;s are the constants that they start as. So it ignores, swaps or misapplies one, or does not read it when it is called.</source>
        <translation>Er stimmt nur, solange Gewichte wie die einer Norm ihre anfänglichen Konstanten sind. Er ignoriert oder vertauscht also eines, wendet es falsch an oder liest es beim Aufruf nicht.</translation>
    </message>
    <message>
        <source>Its model has no tensor with the number of elements and the first value of: %1.</source>
        <translation>Sein Modell hat keinen Tensor mit der Elementzahl und dem Anfangswert von: %1.</translation>
    </message>
    <message>
        <source>For inputs 100 times the usual size it gives NaN, infinity or grossly wrong values, and the reference is finite.</source>
        <translation>Für 100-mal so große Eingaben liefert er NaN, Unendlich oder grob falsche Werte, und die Referenz ist endlich.</translation>
    </message>
    <message>
        <source>It is wrong only in some calls: it failed for some values, and then passed for the same ones.</source>
        <translation>Er ist nur bei manchen Aufrufen falsch: Er scheiterte bei einigen Werten und bestand dann bei denselben.</translation>
    </message>
    <message>
        <source>Each host and protocol is ranked apart. This group is of: %1.</source>
        <translation>Jeder Host und jedes Protokoll wird für sich gereiht. Diese Gruppe gehört zu: %1.</translation>
    </message>
    <message>
        <source>also with its stream held back</source>
        <translation>auch bei zurückgehaltenem Stream</translation>
    </message>
    <message>
        <source>It had passed the problem&apos;s own check on the problem&apos;s own inputs.</source>
        <translation>Die Prüfung des Problems hatte er mit dessen eigenen Eingaben bestanden.</translation>
    </message>
    <message>
        <source>It is wrong for new values at the same addresses, and right in new memory. So it remembers results.</source>
        <translation>Er ist für neue Werte an denselben Adressen falsch und in neuem Speicher richtig. Er merkt sich also Ergebnisse.</translation>
    </message>
    <message>
        <source>The result differs from the reference&apos;s, so it was not timed.</source>
        <translation>Das Ergebnis weicht von dem der Referenz ab und wurde daher nicht gemessen.</translation>
    </message>
    <message>
        <source>Loading and checking the reported code…</source>
        <translation>Der berichtete Code wird geladen und geprüft…</translation>
    </message>
    <message>
        <source>Starting PyTorch…</source>
        <translation>PyTorch startet…</translation>
    </message>
    <message>
        <source>Loading the candidate…</source>
        <translation>Der Kandidat wird geladen…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompilieren…</translation>
    </message>
    <message>
        <source>Checking the candidate…</source>
        <translation>Kandidat wird geprüft…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft …</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>Aufwärmen…</translation>
    </message>
    <message>
        <source>Timing: %1 of %2</source>
        <translation>Messung: %1 von %2</translation>
    </message>
    <message>
        <source>Listing its kernels…</source>
        <translation>Seine Kernel werden erfasst…</translation>
    </message>
    <message>
        <source>Measuring the GPU&apos;s own rates…</source>
        <translation>Die eigenen Raten der GPU werden gemessen…</translation>
    </message>
    <message>
        <source>Allocating and planning…</source>
        <translation>Speicher anfordern und planen…</translation>
    </message>
    <message>
        <source>the problem&apos;s own</source>
        <translation>die des Problems</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Looking for the device…</source>
        <translation>Das Gerät wird gesucht…</translation>
    </message>
    <message>
        <source>Case %1 of %2. %3</source>
        <translation>Fall %1 von %2. %3</translation>
    </message>
    <message>
        <source>It passed the time limit of %1 s, so it was stopped.</source>
        <translation>Das Zeitlimit von %1 s wurde überschritten, daher wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The runner answered another question.</source>
        <translation>Der Runner hat eine andere Frage beantwortet.</translation>
    </message>
    <message>
        <source>The runner&apos;s result is incomplete.</source>
        <translation>Das Ergebnis des Runners ist unvollständig.</translation>
    </message>
    <message>
        <source>The reported code failed here, checked as a candidate is.</source>
        <translation>Der berichtete Code ist hier gescheitert, geprüft wie ein Kandidat.</translation>
    </message>
    <message>
        <source>%1 did not start: %2.</source>
        <translation>%1 ist nicht gestartet: %2.</translation>
    </message>
    <message>
        <source>Several runners answered, and would disturb each other. Give srun --ntasks=1.</source>
        <translation>Mehrere Runner haben geantwortet und würden einander stören. Geben Sie srun --ntasks=1 mit.</translation>
    </message>
    <message>
        <source>The runner sent a damaged message: %1.</source>
        <translation>Der Runner hat eine beschädigte Nachricht gesendet: %1.</translation>
    </message>
    <message>
        <source>The runner sent a line that does not end.</source>
        <translation>Der Runner hat eine Zeile ohne Ende gesendet.</translation>
    </message>
    <message>
        <source>The runner is of version %1, and this program of %2. Install the same version on both machines.</source>
        <translation>Der Runner hat Version %1, dieses Programm %2. Installieren Sie auf beiden Rechnern dieselbe Version.</translation>
    </message>
    <message>
        <source>No runner answered through &quot;%1&quot; within %2 s. The prefix must work without asking for a password.</source>
        <translation>Über „%1“ hat binnen %2 s kein Runner geantwortet. Das Präfix muss ohne Passwortabfrage funktionieren.</translation>
    </message>
    <message>
        <source>The runner said nothing for %1 s, so it was stopped.</source>
        <translation>Der Runner hat %1 s lang geschwiegen und wurde beendet.</translation>
    </message>
    <message>
        <source>Its last words: %1</source>
        <translation>Seine letzte Ausgabe: %1</translation>
    </message>
    <message>
        <source>There is no runner at %1 on the other machine. Install it there, and name its path.</source>
        <translation>Auf dem anderen Rechner liegt unter %1 kein Runner. Installieren Sie ihn dort und geben Sie seinen Pfad an.</translation>
    </message>
    <message>
        <source>No runner was reached through &quot;%1&quot;.</source>
        <translation>Über „%1“ wurde kein Runner erreicht.</translation>
    </message>
    <message>
        <source>The connection was lost, or the runner behind it was killed.</source>
        <translation>Die Verbindung ging verloren, oder der Runner dahinter wurde beendet.</translation>
    </message>
    <message>
        <source>The job ran out of the host memory that Slurm gave it. Ask for more with --mem.</source>
        <translation>Dem Job ist der Hauptspeicher ausgegangen, den Slurm ihm gab. Fordern Sie mit --mem mehr an.</translation>
    </message>
    <message>
        <source>The runner was stopped from outside, as by scancel or a job&apos;s time limit. That says nothing about the kernel.</source>
        <translation>Der Runner wurde von außen beendet, etwa durch scancel oder das Zeitlimit eines Jobs. Das sagt nichts über den Kernel.</translation>
    </message>
    <message>
        <source>The runner was killed, as the system does when it runs out of memory.</source>
        <translation>Der Runner wurde zwangsweise beendet, wie es das System bei Speichermangel tut.</translation>
    </message>
    <message>
        <source>The runner crashed (%1).</source>
        <translation>Der Runner ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>The runner ended with status %1 and no result.</source>
        <translation>Der Runner hat mit Status %1 und ohne Ergebnis geendet.</translation>
    </message>
    <message>
        <source>The default is native where there is a recipe.</source>
        <translation>Standard ist native, wo es ein Rezept gibt.</translation>
    </message>
    <message>
        <source>With these inputs, the problem&apos;s own check rejects it: %1</source>
        <translation>Bei diesen Eingaben weist die Prüfung des Problems ihn zurück: %1</translation>
    </message>
    <message>
        <source>Your candidate brought its process down.</source>
        <translation>Ihr Kandidat hat seinen Prozess zum Absturz gebracht.</translation>
    </message>
    <message>
        <source>AFTER is %1 (geometric mean; pairs: %2).</source>
        <translation>AFTER ist %1 (geometrisches Mittel; Paare: %2).</translation>
    </message>
    <message>
        <source>Gives the speedup of each run against the first one named, the baseline.</source>
        <translation>Gibt den Speedup jedes Laufs gegenüber dem zuerst genannten an, der Referenz.</translation>
    </message>
    <message>
        <source>With python: install this package, such as cutlass, at the leaderboards&apos; version; repeatable.</source>
        <translation>Mit python: dieses Paket, etwa cutlass, in der Version der Leaderboards installieren; wiederholbar.</translation>
    </message>
    <message>
        <source>Follows each shape, implementation and GPU over time, and finds where its time changed.</source>
        <translation>Verfolgt jede Form je Implementierung und GPU über die Zeit und findet, wo sich ihre Zeit geändert hat.</translation>
    </message>
    <message>
        <source>End with status 1 where a series is still slower than before, has failed or has vanished.</source>
        <translation>Mit Status 1 enden, wenn eine Reihe noch langsamer als zuvor, fehlgeschlagen oder verschwunden ist.</translation>
    </message>
    <message>
        <source>Running %1 on %2…</source>
        <translation>%1 läuft auf %2…</translation>
    </message>
    <message>
        <source>unfused or fused. The default is unfused for an eager run, and otherwise fused.</source>
        <translation>unfused oder fused. Standard ist unfused für einen Eager-Lauf, sonst fused.</translation>
    </message>
    <message>
        <source>Against the earlier rerun</source>
        <translation>Gegenüber der früheren Nachmessung</translation>
    </message>
    <message>
        <source>Against the report</source>
        <translation>Gegenüber dem Bericht</translation>
    </message>
    <message>
        <source>the earlier rerun</source>
        <translation>die frühere Nachmessung</translation>
    </message>
    <message>
        <source>the report</source>
        <translation>der Bericht</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Spitzenspeicher</translation>
    </message>
    <message>
        <source>Duration (est.)</source>
        <translation>Dauer (gesch.)</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>Speed of light (est.)</source>
        <translation>Speed of Light (gesch.)</translation>
    </message>
    <message>
        <source>speed of light</source>
        <translation>Speed of Light</translation>
    </message>
    <message>
        <source>Plan, with the figures of %1</source>
        <translation>Plan, mit den Zahlen von %1</translation>
    </message>
    <message>
        <source>The reported code relies on its leaderboard&apos;s inputs. For inputs 100 times as large it fails or is grossly wrong, and the reference is finite.</source>
        <translation>Der berichtete Code verlässt sich auf die Eingaben seines Leaderboards. Bei 100-mal so großen Eingaben scheitert er oder ist grob falsch, und die Referenz ist endlich.</translation>
    </message>
    <message>
        <source>Together, %1 pairs are %2.</source>
        <translation>Zusammen sind %1 Paare %2.</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Referenz</translation>
    </message>
    <message>
        <source>By its total GPU time, AFTER is %1.</source>
        <translation>Nach der gesamten GPU-Zeit ist AFTER %1.</translation>
    </message>
    <message>
        <source>the operations differ</source>
        <translation>die Operationen unterscheiden sich</translation>
    </message>
    <message>
        <source>the shapes differ</source>
        <translation>die Formen unterscheiden sich</translation>
    </message>
    <message>
        <source>There is no verdict: %1.</source>
        <translation>Es gibt kein Urteil: %1.</translation>
    </message>
    <message>
        <source>The candidate is %1.</source>
        <translation>Der Kandidat ist %1.</translation>
    </message>
    <message>
        <source>By the medians, it is %1.</source>
        <translation>Nach den Medianen ist er %1.</translation>
    </message>
    <message>
        <source>as fast as %1</source>
        <translation>so schnell wie %1</translation>
    </message>
    <message>
        <source>%1 than %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>the same time</source>
        <translation>gleich schnell</translation>
    </message>
    <message>
        <source>at worst %1</source>
        <translation>schlimmstenfalls %1</translation>
    </message>
    <message>
        <source>under the floor</source>
        <translation>unter der Grenze</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>How much longer it takes than the best of its group</source>
        <translation>Wie viel länger er braucht als der Beste seiner Gruppe</translation>
    </message>
    <message>
        <source>Speed of light</source>
        <translation>Speed of Light</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>Its time is under the floor. %1</source>
        <translation>Seine Zeit liegt unter der Untergrenze. %1</translation>
    </message>
    <message>
        <source>At %1 of the speed of light. %2</source>
        <translation>Bei %1 des Speed of Light. %2</translation>
    </message>
    <message>
        <source>Speed of light (estimate)</source>
        <translation>Speed of Light (Schätzung)</translation>
    </message>
    <message>
        <source>The data would fit this GPU&apos;s cache, so a run with a warm cache could beat the memory floor.</source>
        <translation>Die Daten passen in den Cache dieser GPU, daher könnte ein Lauf mit warmem Cache die Speicher-Untergrenze unterbieten.</translation>
    </message>
    <message>
        <source>%1, since recovered</source>
        <translation>%1, seither erholt</translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <comment>a count</comment>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <comment>a count</comment>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>Failing or missing</source>
        <translation>Fehlgeschlagen oder fehlend</translation>
    </message>
    <message>
        <source>Last run off, not yet confirmed</source>
        <translation>Letzter Lauf weicht ab, noch unbestätigt</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Runs with no date</source>
        <translation>Läufe ohne Datum</translation>
    </message>
    <message>
        <source>%1 series, %2 now slower than before</source>
        <translation>%1 Reihen, %2 jetzt langsamer als zuvor</translation>
    </message>
    <message>
        <source>one of %1 changes</source>
        <translation>eine von %1 Änderungen</translation>
    </message>
    <message>
        <source>back to its time from before %1</source>
        <translation>wieder bei der Zeit von vor %1</translation>
    </message>
    <message>
        <source>Runs before and after</source>
        <translation>Läufe davor und danach</translation>
    </message>
    <message>
        <source>Series: %1. Still slower than before: %2. Otherwise changed: %3. Missing: %4.</source>
        <translation>Reihen: %1. Noch langsamer als zuvor: %2. Sonst verändert: %3. Fehlend: %4.</translation>
    </message>
    <message>
        <source>Benchmarks with only one run, and so no history: %1.</source>
        <translation>Benchmarks mit nur einem Lauf und daher ohne Verlauf: %1.</translation>
    </message>
    <message>
        <source>Each run&apos;s samples, or else its stated spread.</source>
        <translation>Die Messwerte jedes Laufs, sonst seine angegebene Streuung.</translation>
    </message>
    <message>
        <source>Each run&apos;s value, with its spread where one is stated.</source>
        <translation>Der Wert jedes Laufs, mit seiner Streuung, wo sie angegeben ist.</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 Eintrag</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>%1 entries. The best is %2, the median %3 and the slowest %4.</source>
        <translation>%1 Einträge. Der beste hat %2, der Median ist %3, der langsamste hat %4.</translation>
    </message>
    <message>
        <source>The floor is an estimate.</source>
        <translation>Die Untergrenze ist geschätzt.</translation>
    </message>
    <message>
        <source>%1 is not drawn, as %2.</source>
        <translation>%1 ist nicht gezeichnet. Grund: %2.</translation>
    </message>
    <message>
        <source>each GPU&apos;s best, estimated</source>
        <translation>Bester je GPU, geschätzt</translation>
    </message>
    <message>
        <source>each GPU&apos;s best</source>
        <translation>Bester je GPU</translation>
    </message>
    <message>
        <source>No GPU has a speed of light to draw for this shape.</source>
        <translation>Für diese Form lässt sich bei keiner GPU ein Speed of Light zeichnen.</translation>
    </message>
    <message>
        <source>never beaten</source>
        <translation>nie geschlagen</translation>
    </message>
    <message>
        <source>%1 records</source>
        <translation>%1 Rekorde</translation>
    </message>
    <message>
        <source>%1 runs. Runs of different groups do different work, so the curves rank nothing.</source>
        <translation>%1 Läufe. Läufe verschiedener Gruppen leisten verschiedene Arbeit, daher sind die Kurven keine Rangfolge.</translation>
    </message>
    <message>
        <source>The line is the median, and the band is twice the noise of %1.</source>
        <translation>Die Linie ist der Median, das Band das doppelte Rauschen von %1.</translation>
    </message>
    <message>
        <source>speed of light, estimated</source>
        <translation>Speed of Light, geschätzt</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>Untergrenze %1</translation>
    </message>
    <message>
        <source>no drift</source>
        <translation>keine Drift</translation>
    </message>
    <message>
        <source>no clear drift</source>
        <translation>keine klare Drift</translation>
    </message>
    <message>
        <source>second half %1</source>
        <translation>zweite Hälfte %1</translation>
    </message>
    <message>
        <source>Earlier rerun</source>
        <translation>Frühere Nachmessung</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>Ihr Kernel</translation>
    </message>
    <message>
        <source>Your CPU run</source>
        <translation>Ihr CPU-Lauf</translation>
    </message>
    <message>
        <source>Your rerun</source>
        <translation>Ihre Nachmessung</translation>
    </message>
    <message>
        <source>As reported.</source>
        <translation>Wie berichtet.</translation>
    </message>
    <message>
        <source>A CPU run, not a GPU timing, so the report is left out.</source>
        <translation>Ein CPU-Lauf, keine GPU-Messung; daher fehlt der Bericht.</translation>
    </message>
    <message>
        <source>On %1 at another shape, so the report is left out.</source>
        <translation>Auf %1 mit anderer Form; daher fehlt der Bericht.</translation>
    </message>
    <message>
        <source>The rerun&apos;s samples are from %1.</source>
        <translation>Die Messwerte der Nachmessung stammen von %1.</translation>
    </message>
    <message>
        <source>within %1% of the report</source>
        <translation>innerhalb von %1% des Berichts</translation>
    </message>
    <message>
        <source>Not drawn, as this axis does not measure it: %1.</source>
        <translation>Nicht gezeichnet, da diese Achse es nicht misst: %1.</translation>
    </message>
    <message>
        <source>reported %1</source>
        <translation>berichtet: %1</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>The other dots are other runs on the %1.</source>
        <translation>Die übrigen Punkte sind andere Läufe auf der %1.</translation>
    </message>
    <message>
        <source>The source published a summary and no samples.</source>
        <translation>Die Quelle hat eine Zusammenfassung veröffentlicht, aber keine Messwerte.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>All that match</source>
        <translation>Alle Treffer</translation>
    </message>
    <message>
        <source>Record over time</source>
        <translation>Rekord im Zeitverlauf</translation>
    </message>
    <message>
        <source>Time by shape</source>
        <translation>Zeit je Form</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Time by GPU</source>
        <translation>Zeit je GPU</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Speed of light by shape</source>
        <translation>Speed of Light je Form</translation>
    </message>
    <message>
        <source>Speed of light by GPU</source>
        <translation>Speed of Light je GPU</translation>
    </message>
    <message>
        <source>Time by shape and GPU</source>
        <translation>Zeit je Form und GPU</translation>
    </message>
    <message>
        <source>Speed of light by shape and GPU</source>
        <translation>Speed of Light je Form und GPU</translation>
    </message>
    <message>
        <source>p20 to p80</source>
        <translation>p20 bis p80</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Messwerte</translation>
    </message>
    <message>
        <source>summary only</source>
        <translation>nur Kennzahlen</translation>
    </message>
    <message>
        <source>one figure</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Give one size a range in a rerun&apos;s options, such as batch_size=16..1024, to see how the time grows.</source>
        <translation>Geben Sie in den Optionen einer Nachmessung einer Größe einen Bereich wie batch_size=16..1024, um zu sehen, wie die Zeit wächst.</translation>
    </message>
    <message>
        <source>%3: %1 against %2</source>
        <translation>%3: %1 gegenüber %2</translation>
    </message>
    <message>
        <source>No pair has a speedup.</source>
        <translation>Kein Paar hat einen Speedup.</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>geometric mean: %1</source>
        <translation>geometrisches Mittel: %1</translation>
    </message>
    <message>
        <source>One bar for each pair, the worst first.</source>
        <translation>Ein Balken je Paar, das schlechteste zuerst.</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>FLOPs</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>%1 of %2 are drawn, those with the most shapes first.</source>
        <translation>%1 von %2 sind gezeichnet, zuerst die mit den meisten Formen.</translation>
    </message>
    <message>
        <source>Each GPU&apos;s best run at each size.</source>
        <translation>Der beste Lauf jeder GPU bei jeder Größe.</translation>
    </message>
    <message>
        <source>Runs with no floor, or under it, are left out.</source>
        <translation>Läufe ohne Untergrenze oder darunter sind ausgelassen.</translation>
    </message>
    <message>
        <source>A speedup sets the rerun&apos;s mean against the reported time, and times within %1 match. Each reason says what was compared.</source>
        <translation>Ein Speedup vergleicht den Mittelwert der Nachmessung mit der berichteten Zeit; Zeiten innerhalb von %1 sind gleichauf. Jede Begründung sagt, was verglichen wurde.</translation>
    </message>
    <message>
        <source>Shape and type</source>
        <translation>Form und Typ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>The same for all</source>
        <translation>Bei allen gleich</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>No time</source>
        <translation>Keine Zeit</translation>
    </message>
    <message>
        <source>no speedup can be given</source>
        <translation>kein Speedup möglich</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>95%-Intervall %1</translation>
    </message>
    <message>
        <source>no spread given</source>
        <translation>ohne Streuung</translation>
    </message>
    <message>
        <source>within the margin</source>
        <translation>innerhalb der Toleranz</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>nicht eindeutig</translation>
    </message>
    <message>
        <source>no verdict</source>
        <translation>kein Urteil</translation>
    </message>
    <message>
        <source>The same code, replayed</source>
        <translation>Derselbe Code, erneut ausgeführt</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>Der Referenzcode des Problems</translation>
    </message>
    <message>
        <source>Your recipe</source>
        <translation>Ihr Rezept</translation>
    </message>
    <message>
        <source>Our CPU reference</source>
        <translation>Unsere CPU-Referenz</translation>
    </message>
    <message>
        <source>Our fused kernels</source>
        <translation>Unsere fusionierten Kernel</translation>
    </message>
    <message>
        <source>Our unfused kernels</source>
        <translation>Unsere unfusionierten Kernel</translation>
    </message>
    <message>
        <source>Today&apos;s shape</source>
        <translation>Heutige Form</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Kalt</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Warm</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>In %1 samples</source>
        <translation>Bei %1 Messwerten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Emulated in 16 bits</source>
        <translation>In 16 Bit emuliert</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Our %1 implementation, in place of %2.</source>
        <translation>Unsere Implementierung (%1) anstelle von %2.</translation>
    </message>
    <message>
        <source>this is a CPU run, not a GPU timing</source>
        <translation>dies ist ein CPU-Lauf, keine GPU-Messung</translation>
    </message>
    <message>
        <source>it ran at another shape</source>
        <translation>er lief mit einer anderen Form</translation>
    </message>
    <message>
        <source>it ran at another shape (%1)</source>
        <translation>er lief mit einer anderen Form (%1)</translation>
    </message>
    <message>
        <source>It would rank %1 of %2 on %3, and is %4. Our harness timed it, and not the source&apos;s own.</source>
        <translation>Er stünde auf %3 auf Rang %1 von %2 und ist %4. Gemessen hat unsere Messumgebung, nicht die der Quelle.</translation>
    </message>
    <message>
        <source>the leader</source>
        <translation>der Spitzenreiter</translation>
    </message>
    <message>
        <source>It has no place in the ranking: %1.</source>
        <translation>Er hat keinen Platz in der Rangliste: %1.</translation>
    </message>
    <message>
        <source>The report is neither confirmed nor refuted: %1.</source>
        <translation>Der Bericht ist weder bestätigt noch widerlegt: %1.</translation>
    </message>
    <message>
        <source>This rerun is %1.</source>
        <translation>Diese Nachmessung ist %1.</translation>
    </message>
    <message>
        <source>%1 is %2. That compares it with %3, and does not test the report: a replay of the reported code on the same card does.</source>
        <translation>%1 ist %2. Das ist ein Vergleich mit %3 und prüft den Bericht nicht: Das tut eine Wiederholung des berichteten Codes auf derselben Karte.</translation>
    </message>
    <message>
        <source>The reported code is %1. That confirms nothing, as it passes only its problem&apos;s own check, and not ours.</source>
        <translation>Der berichtete Code ist %1. Das bestätigt nichts, da er nur die Prüfung seines Problems besteht und nicht unsere.</translation>
    </message>
    <message>
        <source>on the same kind of card, the reported code is %1</source>
        <translation>Auf derselben Art von Karte ist der berichtete Code %1</translation>
    </message>
    <message>
        <source>our unfused implementation of the same operators is %1</source>
        <translation>Unsere unfusionierte Implementierung derselben Operatoren ist %1</translation>
    </message>
    <message>
        <source>The rerun is %1. That does not refute the report, as the cache was in another state.</source>
        <translation>Die Nachmessung ist %1. Das widerlegt den Bericht nicht, da der Cache in einem anderen Zustand war.</translation>
    </message>
    <message>
        <source>Our unfused implementation of the same operators is %1. That does not refute the report, as our kernels for %2 work differently from PyTorch&apos;s.</source>
        <translation>Unsere unfusionierte Implementierung derselben Operatoren ist %1. Das widerlegt den Bericht nicht, da unsere Kernel für %2 anders arbeiten als die von PyTorch.</translation>
    </message>
    <message>
        <source>Our unfused implementation of the same operators is %1. That does not refute the report, as it runs kernels of ours in place of PyTorch&apos;s.</source>
        <translation>Unsere unfusionierte Implementierung derselben Operatoren ist %1. Das widerlegt den Bericht nicht, da sie unsere Kernel statt derer von PyTorch ausführt.</translation>
    </message>
    <message>
        <source>Your kernel, on the CPU</source>
        <translation>Ihr Kernel, auf der CPU</translation>
    </message>
    <message>
        <source>not a GPU timing</source>
        <translation>keine GPU-Messung</translation>
    </message>
    <message>
        <source>some cases</source>
        <translation>einige Fälle</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>Mittelwert aus %1</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 Fälle</translation>
    </message>
    <message>
        <source>no spread given, so no interval</source>
        <translation>keine Streuung angegeben, daher kein Intervall</translation>
    </message>
    <message>
        <source>It does not test the report</source>
        <translation>Das prüft den Bericht nicht</translation>
    </message>
    <message>
        <source>against the earlier rerun</source>
        <translation>gegenüber der früheren Nachmessung</translation>
    </message>
    <message>
        <source>The report holds on your GPU</source>
        <translation>Der Bericht gilt auf Ihrer GPU</translation>
    </message>
    <message>
        <source>More samples may decide it</source>
        <translation>Mehr Messwerte können es entscheiden</translation>
    </message>
    <message>
        <source>The report is not reproduced</source>
        <translation>Der Bericht ist nicht reproduziert</translation>
    </message>
    <message>
        <source>Another shape</source>
        <translation>Andere Form</translation>
    </message>
    <message>
        <source>Another GPU</source>
        <translation>Andere GPU</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>An estimate: the floor of each side&apos;s own GPU, over its time</source>
        <translation>Eine Schätzung: die Untergrenze der jeweils eigenen GPU, geteilt durch die Zeit</translation>
    </message>
    <message>
        <source>Your speed of light</source>
        <translation>Ihr Speed of Light</translation>
    </message>
    <message>
        <source>Reported speed of light</source>
        <translation>Speed of Light des Berichts</translation>
    </message>
    <message>
        <source>Your time against the report</source>
        <translation>Ihre Zeit gegenüber dem Bericht</translation>
    </message>
    <message>
        <source>Against the previous version&apos;s %1</source>
        <translation>Gegenüber %1 der vorigen Version</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Against the report&apos;s %1</source>
        <translation>Gegenüber %1 des Berichts</translation>
    </message>
    <message>
        <source>no sample yet</source>
        <translation>noch kein Messwert</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>noch nicht gelaufen</translation>
    </message>
    <message>
        <source>mean of %1 so far</source>
        <translation>Mittelwert aus bisher %1</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ Fehlgeschlagen</translation>
    </message>
    <message>
        <source>It has no time</source>
        <translation>Es gibt keine Zeit</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>%1 than the baseline</source>
        <translation>%1 als die Referenz</translation>
    </message>
    <message>
        <source>%1 than the report</source>
        <translation>%1 als der Bericht</translation>
    </message>
    <message>
        <source>Rerun of %1</source>
        <translation>Nachmessung von %1</translation>
    </message>
    <message>
        <source>%1. Verdict: %2.</source>
        <translation>%1. Urteil: %2.</translation>
    </message>
    <message>
        <source>%1 on the CPU, timed in turns with the candidate.</source>
        <translation>%1 auf der CPU, im Wechsel mit dem Kandidaten gemessen.</translation>
    </message>
    <message>
        <source>%1, timed in turns with the candidate.</source>
        <translation>%1, im Wechsel mit dem Kandidaten gemessen.</translation>
    </message>
    <message>
        <source>It is the problem&apos;s reference, and not the reported code.</source>
        <translation>Es ist die Referenz des Problems, nicht der berichtete Code.</translation>
    </message>
    <message>
        <source>rerun %1, earlier rerun %2 (estimates, each for its own GPU)</source>
        <translation>Nachmessung %1, frühere Nachmessung %2 (Schätzungen, jeweils für die eigene GPU)</translation>
    </message>
    <message>
        <source>rerun %1, report %2 (estimates, each for its own GPU)</source>
        <translation>Nachmessung %1, Bericht %2 (Schätzungen, jeweils für die eigene GPU)</translation>
    </message>
    <message>
        <source>measured peaks</source>
        <translation>gemessene Spitzenwerte</translation>
    </message>
    <message>
        <source>The previous version is the best so far.</source>
        <translation>Die vorige Version ist die bisher beste.</translation>
    </message>
    <message>
        <source>its %1 of %2 UTC</source>
        <translation>ihre %1 vom %2 UTC</translation>
    </message>
    <message>
        <source>Rank %1 in its group, as its page states.</source>
        <translation>Rang %1 in seiner Gruppe, laut seiner Seite.</translation>
    </message>
    <message>
        <source>No other ranked run of its group is loaded.</source>
        <translation>Kein anderer Lauf seiner Gruppe mit Rang ist geladen.</translation>
    </message>
    <message>
        <source>Rank %1 of the %2 loaded runs of its group.</source>
        <translation>Rang %1 unter den %2 geladenen Läufen seiner Gruppe.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Er ist %1.</translation>
    </message>
    <message>
        <source>the next implementation</source>
        <translation>die nächste Implementierung</translation>
    </message>
    <message>
        <source>the fastest of them</source>
        <translation>der schnellste davon</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 Fall</translation>
    </message>
    <message>
        <source>not ranked</source>
        <translation>ohne Rang</translation>
    </message>
    <message>
        <source>rank %1 on its page</source>
        <translation>Rang %1 laut seiner Seite</translation>
    </message>
    <message>
        <source>The runs that beat it are not loaded.</source>
        <translation>Die besseren Läufe sind nicht geladen.</translation>
    </message>
    <message>
        <source>rank %1 of %2</source>
        <translation>Rang %1 von %2</translation>
    </message>
    <message>
        <source>Among the loaded runs of its group.</source>
        <translation>Unter den geladenen Läufen seiner Gruppe.</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 voraus</translation>
    </message>
    <message>
        <source>The next implementation is %1.</source>
        <translation>Die nächste Implementierung ist %1.</translation>
    </message>
    <message>
        <source>%1 behind</source>
        <translation>%1 zurück</translation>
    </message>
    <message>
        <source>It is %1 than the best.</source>
        <translation>Er ist %1 als der Beste.</translation>
    </message>
    <message>
        <source>Floor, bound by memory</source>
        <translation>Untergrenze (Speicher)</translation>
    </message>
    <message>
        <source>Floor, bound by compute</source>
        <translation>Untergrenze (Rechenleistung)</translation>
    </message>
    <message>
        <source>The least work that is needed, over the time</source>
        <translation>Die mindestens nötige Arbeit, geteilt durch die Zeit</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>In every case: %1.</source>
        <translation>In jedem Fall: %1.</translation>
    </message>
    <message>
        <source>All details lists every case in full.</source>
        <translation>„Alle Details“ nennt jeden Fall vollständig.</translation>
    </message>
    <message>
        <source>Ask its author before you use the code.</source>
        <translation>Fragen Sie den Autor, bevor Sie den Code verwenden.</translation>
    </message>
    <message>
        <source>cold L2</source>
        <translation>kalter L2</translation>
    </message>
    <message>
        <source>warm L2</source>
        <translation>warmer L2</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Harness</source>
        <translation>Messweise</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Your note</source>
        <translation>Ihre Notiz</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>ran on the CPU</source>
        <translation>lief auf der CPU</translation>
    </message>
    <message>
        <source>ran at another shape</source>
        <translation>lief mit anderer Form</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>geometric mean of %1 cases</source>
        <translation>geometrisches Mittel aus %1 Fällen</translation>
    </message>
    <message>
        <source>mean of %1 cases</source>
        <translation>Mittelwert aus %1 Fällen</translation>
    </message>
    <message>
        <source>%1 (page)</source>
        <translation>%1 (Seite)</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Speedup (geometric mean)</source>
        <translation>Speedup (geometrisches Mittel)</translation>
    </message>
    <message>
        <source>Pairs compared: %1. Times within %2% count as the same.</source>
        <translation>Verglichene Paare: %1. Zeiten innerhalb von %2 % gelten als gleich.</translation>
    </message>
    <message>
        <source>Inconclusive: %1.</source>
        <translation>Unklar: %1.</translation>
    </message>
    <message>
        <source>Only in the baseline: %1.</source>
        <translation>Nur in der Referenz: %1.</translation>
    </message>
    <message>
        <source>Only in the candidate: %1.</source>
        <translation>Nur beim Kandidaten: %1.</translation>
    </message>
    <message>
        <source>Pairs that cannot be compared: %1.</source>
        <translation>Nicht vergleichbare Paare: %1.</translation>
    </message>
    <message>
        <source>In %1 of the pairs the implementations differ, so each side&apos;s fastest run is used.</source>
        <translation>In %1 der Paare unterscheiden sich die Implementierungen, daher zählt der schnellste Lauf jeder Seite.</translation>
    </message>
    <message>
        <source>Pairs that are counted by their times alone: %1.</source>
        <translation>Paare, die allein nach ihren Zeiten gezählt werden: %1.</translation>
    </message>
    <message>
        <source>Older runs left out, as only the latest repeat counts: %1.</source>
        <translation>Ausgelassene ältere Läufe, da nur die letzte Wiederholung zählt: %1.</translation>
    </message>
    <message>
        <source>Slower runs left out, as only each side&apos;s fastest counts: %1.</source>
        <translation>Ausgelassene langsamere Läufe, da nur der schnellste jeder Seite zählt: %1.</translation>
    </message>
    <message>
        <source>GPU time of a step%1, without cold launches: %2 before, %3 after (%4).</source>
        <translation>GPU-Zeit eines Schritts%1, ohne Kaltstarts: %2 vorher, %3 nachher (%4).</translation>
    </message>
    <message>
        <source>Total GPU time%1, without cold launches: %2 before, %3 after (%4).</source>
        <translation>GPU-Zeit insgesamt%1, ohne Kaltstarts: %2 vorher, %3 nachher (%4).</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (kein Urteil)</translation>
    </message>
    <message>
        <source>KernelIndex catalog</source>
        <translation>KernelIndex-Katalog</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>No runs are open. Choose Open, or drop files or folders here.</source>
        <translation>Es sind keine Läufe geöffnet. Wählen Sie „Öffnen“, oder ziehen Sie Dateien oder Ordner hierher.</translation>
    </message>
    <message>
        <source>No run matches the search.</source>
        <translation>Kein Lauf passt zur Suche.</translation>
    </message>
    <message>
        <source>It looks only in the sources that are chosen in the sidebar.</source>
        <translation>Gesucht wird nur in den Quellen, die in der Seitenleiste gewählt sind.</translation>
    </message>
    <message>
        <source>Copy &amp;Citation</source>
        <translation>&amp;Zitat kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Digest</source>
        <translation>&amp;Digest kopieren</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Digest</translation>
    </message>
    <message>
        <source>Copy &amp;Manifest</source>
        <translation>&amp;Manifest kopieren</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Rerun With &amp;Options</source>
        <translation>Mit &amp;Optionen nachmessen</translation>
    </message>
    <message>
        <source>New &amp;Kernel…</source>
        <translation>Neuer &amp;Kernel…</translation>
    </message>
    <message>
        <source>New kernel…</source>
        <translation>Neuer Kernel…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft …</translation>
    </message>
    <message>
        <source>&amp;Compare the Marked Runs</source>
        <translation>Markierte Läufe &amp;vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;Two Sets</source>
        <translation>&amp;Zwei Mengen vergleichen</translation>
    </message>
    <message>
        <source>Pinned. Select another run, and press Compare.</source>
        <translation>Angeheftet. Wählen Sie einen weiteren Lauf, und drücken Sie „Vergleichen“.</translation>
    </message>
    <message>
        <source>Pin for the C&amp;omparison</source>
        <translation>Für den Vergleich an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Unpin A&amp;ll</source>
        <translation>&amp;Alle lösen</translation>
    </message>
    <message>
        <source>Compare (%1 pinned)</source>
        <translation>Vergleichen (%1 angeheftet)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>&amp;Operations</source>
        <translation>&amp;Operationen</translation>
    </message>
    <message>
        <source>All &amp;Runs</source>
        <translation>Alle &amp;Läufe</translation>
    </message>
    <message>
        <source>The Run&apos;s &amp;Group</source>
        <translation>&amp;Gruppe des Laufs</translation>
    </message>
    <message>
        <source>O&amp;verview and Licences</source>
        <translation>Ü&amp;bersicht und Lizenzen</translation>
    </message>
    <message>
        <source>&amp;Messages</source>
        <translation>&amp;Meldungen</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Warteschlange</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzinfo</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>&amp;All Details</source>
        <translation>&amp;Alle Details</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>I&amp;nspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>Runs left out for having no date: %1.</source>
        <translation>Läufe ohne Datum, ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Reruns left out, as they failed or ran on the CPU or at another shape: %1.</source>
        <translation>Ausgelassene Nachmessungen, da fehlgeschlagen, auf der CPU oder mit anderer Form: %1.</translation>
    </message>
    <message>
        <source>Samples</source>
        <comment>a chart</comment>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a rate, of the peak</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Against the reference&apos;s %1</source>
        <translation>Gegenüber %1 der Referenz</translation>
    </message>
    <message>
        <source>Against the reported code&apos;s %1</source>
        <translation>Gegenüber %1 des berichteten Codes</translation>
    </message>
    <message>
        <source>Against our implementation&apos;s %1</source>
        <translation>Gegenüber %1 unserer Implementierung</translation>
    </message>
    <message>
        <source>Published under</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Its author states no licence. These are the terms on which its source is published.</source>
        <translation>Der Autor nennt keine Lizenz. Unter diesen Bedingungen ist der Quelltext veröffentlicht.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer von: %1</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegenüber %3</translation>
    </message>
    <message>
        <source>%1 must end in %2.</source>
        <translation>%1 muss auf %2 enden.</translation>
    </message>
    <message>
        <source>Writes a file to start a kernel of your own from, for your own problem or for a run&apos;s workload. It runs nothing.</source>
        <translation>Schreibt eine Datei als Anfang eines eigenen Kernels, für ein eigenes Problem oder den Workload eines Laufs. Es wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>A Python file, a .recipe file or the name of a recipe. A .py file that does not exist is written, as a problem to edit.</source>
        <translation>Eine Python-Datei, eine .recipe-Datei oder der Name eines Rezepts. Eine .py-Datei, die es nicht gibt, wird als Problem zum Bearbeiten geschrieben.</translation>
    </message>
    <message>
        <source>cuda, triton or python. The default follows --to, or else is cuda.</source>
        <translation>cuda, triton oder python. Die Vorgabe folgt --to und ist sonst cuda.</translation>
    </message>
    <message>
        <source>A new file, in place of standard output.</source>
        <translation>Eine neue Datei statt der Standardausgabe.</translation>
    </message>
    <message>
        <source>kernel needs one --for PROBLEM or one --run ID.</source>
        <translation>kernel braucht ein --for PROBLEM oder ein --run ID.</translation>
    </message>
    <message>
        <source>The problem and the kernel are two files.</source>
        <translation>Problem und Kernel sind zwei Dateien.</translation>
    </message>
    <message>
        <source>%1 did not exist, so it now holds an example of a problem to edit.</source>
        <translation>%1 gab es nicht; die Datei enthält jetzt ein Beispielproblem zum Bearbeiten.</translation>
    </message>
    <message>
        <source>--format json has its other files too: %1</source>
        <translation>--format json enthält auch die übrigen Dateien: %1</translation>
    </message>
    <message>
        <source>--resume keeps the queue&apos;s own runs and options, and takes only --report, --format and --fail-on-slower.</source>
        <translation>--resume behält die Läufe und Optionen der Warteschlange und nimmt nur --report, --format und --fail-on-slower an.</translation>
    </message>
    <message>
        <source>Checks and times candidates on a problem of your own, and keeps the results. With no candidate it times the reference. PROBLEM is a Python file, a .recipe file or the name of a recipe.</source>
        <translation>Prüft und misst Kandidaten an einem eigenen Problem und speichert die Ergebnisse. Ohne Kandidat wird der Referenzcode gemessen. PROBLEM ist eine Python-Datei, eine .recipe-Datei oder der Name eines Rezepts.</translation>
    </message>
    <message>
        <source>--device cpu runs it on the CPU.</source>
        <translation>--device cpu führt es auf der CPU aus.</translation>
    </message>
    <message>
        <source>--fail-on-slower: %1 is slower than its baseline.</source>
        <translation>--fail-on-slower: %1 ist langsamer als seine Basis.</translation>
    </message>
    <message>
        <source>--fail-on-slower: the rerun of %1 refutes its report.</source>
        <translation>--fail-on-slower: Die Nachmessung von %1 widerlegt den Bericht.</translation>
    </message>
    <message>
        <source>Timed runs. The default is as reported, or else until the result is clear.</source>
        <translation>Gemessene Durchläufe. Vorgabe: wie berichtet, sonst bis das Ergebnis klar ist.</translation>
    </message>
    <message>
        <source>Stop sampling for a clear result after this long. The default is 5.</source>
        <translation>Nach dieser Zeit nicht länger auf ein klares Ergebnis hin messen. Vorgabe: 5.</translation>
    </message>
    <message>
        <source>Check this .cu or Python file, and time it in turns with the baseline. Repeat it to rank several.</source>
        <translation>Diese .cu- oder Python-Datei prüfen und im Wechsel mit der Basis messen. Mehrfach angegeben ergibt das eine Rangliste.</translation>
    </message>
    <message>
        <source>End with status 1 if a candidate is slower than its baseline, or a rerun refutes its report.</source>
        <translation>Mit Status 1 enden, wenn ein Kandidat langsamer als seine Basis ist oder eine Nachmessung ihren Bericht widerlegt.</translation>
    </message>
    <message>
        <source>Make torch.compile of the reference one more contestant.</source>
        <translation>torch.compile des Referenzcodes als weiteren Teilnehmer aufnehmen.</translation>
    </message>
    <message>
        <source>least work</source>
        <translation>Mindestarbeit</translation>
    </message>
    <message>
        <source>nearest published</source>
        <translation>nächster veröffentlichter Lauf</translation>
    </message>
    <message>
        <source>Several candidates are ranked on one device.</source>
        <translation>Mehrere Kandidaten werden auf einem Gerät gereiht.</translation>
    </message>
    <message>
        <source>Several candidates take one run at a time.</source>
        <translation>Mehrere Kandidaten gehen nur mit einem Lauf.</translation>
    </message>
    <message>
        <source>bench takes one problem: a .py file, a .recipe file or the name of a recipe.</source>
        <translation>bench nimmt ein Problem: eine .py-Datei, eine .recipe-Datei oder den Namen eines Rezepts.</translation>
    </message>
    <message>
        <source>--compile needs a problem in Python.</source>
        <translation>--compile braucht ein Problem in Python.</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter ran it on the CPU, which checks it and gives no time.</source>
        <translation>Tritons Interpreter hat ihn auf der CPU ausgeführt; das prüft ihn und ergibt keine Zeit.</translation>
    </message>
    <message>
        <source>get_inputs must return a list of the reference&apos;s arguments, and it returned a %1.</source>
        <translation>get_inputs muss eine Liste der Argumente von reference liefern, lieferte aber %1.</translation>
    </message>
    <message>
        <source>The reference must return a tensor, or several, and it returned a %1.</source>
        <translation>Der Referenzcode muss einen oder mehrere Tensoren liefern, lieferte aber %1.</translation>
    </message>
    <message>
        <source>%1 is not a path below the candidate&apos;s folder.</source>
        <translation>%1 ist kein Pfad unterhalb des Ordners des Kandidaten.</translation>
    </message>
    <message>
        <source>the work of %1 cannot be counted</source>
        <translation>die Arbeit von %1 lässt sich nicht zählen</translation>
    </message>
    <message>
        <source>the problem&apos;s tensors and a count of its products</source>
        <translation>die Tensoren des Problems und eine Zählung seiner Produkte</translation>
    </message>
    <message>
        <source>A speedup sets a candidate&apos;s mean against that of its baseline, and times within %1 match.</source>
        <translation>Ein Speedup setzt den Mittelwert eines Kandidaten gegen den seiner Basis; Zeiten innerhalb von %1 stimmen überein.</translation>
    </message>
    <message>
        <source>✓ Correct</source>
        <translation>✓ Richtig</translation>
    </message>
    <message>
        <source>✓ Correct, not timed</source>
        <translation>✓ Richtig, nicht gemessen</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>against %1: +%2 −%3</source>
        <translation>gegen %1: +%2 −%3</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>did not build</source>
        <translation>baut nicht</translation>
    </message>
    <message>
        <source>compiles</source>
        <translation>kompiliert</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>✗ Errors</source>
        <translation>✗ Fehler</translation>
    </message>
    <message>
        <source>✓ Compiles</source>
        <translation>✓ Kompiliert</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>Check and time</source>
        <translation>Prüfung und Zeit</translation>
    </message>
    <message>
        <source>Need a GPU</source>
        <translation>Nur mit GPU</translation>
    </message>
    <message>
        <source>Choose a machine that has one</source>
        <translation>Einen Rechner mit GPU wählen</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter only checks</source>
        <translation>Tritons Interpreter prüft nur</translation>
    </message>
    <message>
        <source>Only a right kernel is timed</source>
        <translation>Nur ein richtiger Kernel wird gemessen</translation>
    </message>
    <message>
        <source>largest error %1</source>
        <translation>größter Fehler %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>✗ Wrong</source>
        <translation>✗ Falsch</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>Gegen den Referenzcode</translation>
    </message>
    <message>
        <source>Against the reported code</source>
        <translation>Gegen den berichteten Code</translation>
    </message>
    <message>
        <source>Against our implementation</source>
        <translation>Gegen unsere Implementierung</translation>
    </message>
    <message>
        <source>floor %1, bound by memory</source>
        <translation>Untergrenze %1, durch den Speicher</translation>
    </message>
    <message>
        <source>floor %1, bound by arithmetic</source>
        <translation>Untergrenze %1, durch das Rechnen</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Baseline, timed in turns with each</source>
        <translation>Basis, jeweils im Wechsel gemessen</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>dessen %1</translation>
    </message>
    <message>
        <source>Least work</source>
        <translation>Mindestarbeit</translation>
    </message>
    <message>
        <source>Nearest published</source>
        <translation>Nächster veröffentlichter Lauf</translation>
    </message>
    <message>
        <source>%1 has no time for this problem, shape, device and way of timing.</source>
        <translation>%1 hat keine Zeit für dieses Problem, diese Form, dieses Gerät und diese Messweise.</translation>
    </message>
    <message>
        <source>Timing: %1 so far</source>
        <translation>Messung: bisher %1</translation>
    </message>
    <message>
        <source>its files</source>
        <translation>seine Dateien</translation>
    </message>
    <message>
        <source>until the result is clear or %1 s have passed, after %2 to warm up</source>
        <translation>bis das Ergebnis klar ist oder %1 s vergangen sind, nach %2 zum Aufwärmen</translation>
    </message>
    <message>
        <source>none, as Triton&apos;s interpreter only checks it</source>
        <translation>keine, da Tritons Interpreter ihn nur prüft</translation>
    </message>
    <message>
        <source>%1, of a floor of %2 (estimate)</source>
        <translation>%1, bei einer Untergrenze von %2 (Schätzung)</translation>
    </message>
    <message>
        <source>unknown, as the work of %1 cannot be counted</source>
        <translation>unbekannt, da sich die Arbeit von %1 nicht zählen lässt</translation>
    </message>
    <message>
        <source>at least %1 moved and %2 in %3 (estimate)</source>
        <translation>mindestens %1 bewegt und %2 in %3 (Schätzung)</translation>
    </message>
    <message>
        <source>at least %1 moved (estimate)</source>
        <translation>mindestens %1 bewegt (Schätzung)</translation>
    </message>
    <message>
        <source>%1: %2 by %3. That is another workload.</source>
        <translation>%1: %2 von %3. Das ist ein anderer Workload.</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>falsches Ergebnis</translation>
    </message>
    <message>
        <source>correct, not timed</source>
        <translation>richtig, nicht gemessen</translation>
    </message>
    <message>
        <source>%1 on CPU</source>
        <translation>%1 auf CPU</translation>
    </message>
    <message>
        <source>The mean time of each version at this shape, on %1.</source>
        <translation>Die mittlere Zeit jeder Version bei dieser Form, auf %1.</translation>
    </message>
    <message>
        <source>version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>CPU runs</source>
        <translation>CPU-Läufe</translation>
    </message>
    <message>
        <source>The chart starts with the second version that has a time.</source>
        <translation>Das Diagramm beginnt mit der zweiten Version, die eine Zeit hat.</translation>
    </message>
    <message>
        <source>floor (est.)</source>
        <translation>Untergrenze (gesch.)</translation>
    </message>
    <message>
        <source>This workload has a recipe, so a .cu file gets that recipe&apos;s tensors and sizes, and needs the native engine.</source>
        <translation>Dieser Workload hat ein Rezept; eine .cu-Datei erhält daher dessen Tensoren und Größen und braucht die native Engine.</translation>
    </message>
    <message>
        <source>%1 does not define run.</source>
        <translation>%1 definiert run nicht.</translation>
    </message>
    <message>
        <source>%1 defines none of ModelNew, custom_kernel and run.</source>
        <translation>%1 definiert weder ModelNew noch custom_kernel noch run.</translation>
    </message>
    <message>
        <source>A kernel for %1 defines %2, and %3 does not.</source>
        <translation>Ein Kernel für %1 definiert %2, und %3 tut das nicht.</translation>
    </message>
    <message>
        <source>%1 is not a text file in UTF-8.</source>
        <translation>%1 ist keine Textdatei in UTF-8.</translation>
    </message>
    <message>
        <source>%1 and the files that it includes or imports are over the limit of %2 files or %3 MiB.</source>
        <translation>%1 und die eingebundenen oder importierten Dateien überschreiten die Grenze von %2 Dateien oder %3 MiB.</translation>
    </message>
    <message>
        <source>%1 needs %2, and only files in its folder or below are taken along. Put a symbolic link to it there.</source>
        <translation>%1 braucht %2, und nur Dateien in seinem Ordner oder darunter werden mitgenommen. Legen Sie dort einen symbolischen Link darauf an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a .py file, a .recipe file nor the name of a recipe. kernelscope recipes lists those.</source>
        <translation>„%1“ ist weder eine .py-Datei noch eine .recipe-Datei noch der Name eines Rezepts. kernelscope recipes listet diese auf.</translation>
    </message>
    <message>
        <source>A problem is one recipe, and %1 has %2.</source>
        <translation>Ein Problem ist ein einziges Rezept, und %1 hat %2.</translation>
    </message>
    <message>
        <source>%1 is no problem: that defines get_inputs and reference, or Model, get_inputs and get_init_inputs.</source>
        <translation>%1 ist kein Problem: Ein solches definiert get_inputs und reference, oder Model, get_inputs und get_init_inputs.</translation>
    </message>
    <message>
        <source>A kernel for a recipe is a .cu file. Triton and Python need a problem in Python.</source>
        <translation>Ein Kernel für ein Rezept ist eine .cu-Datei. Triton und Python brauchen ein Problem in Python.</translation>
    </message>
    <message>
        <source>A problem in Python needs the PyTorch engine.</source>
        <translation>Ein Problem in Python braucht die PyTorch-Engine.</translation>
    </message>
    <message>
        <source>This is a run of a problem of your own. kernelscope bench measures that again, and so does the page of its kernel.</source>
        <translation>Das ist ein Lauf eines eigenen Problems. kernelscope bench misst ihn erneut, ebenso die Seite seines Kernels.</translation>
    </message>
    <message>
        <source>%1 compiles for %2.</source>
        <translation>%1 kompiliert für %2.</translation>
    </message>
    <message>
        <source>problem&apos;s files</source>
        <translation>Dateien des Problems</translation>
    </message>
    <message>
        <source>PyTorch runs it on the CPU. That checks your kernel, and its times are no GPU&apos;s.</source>
        <translation>PyTorch führt ihn auf der CPU aus. Das prüft Ihren Kernel; die Zeiten sind keine GPU-Zeiten.</translation>
    </message>
    <message>
        <source>Triton&apos;s interpreter checks it on the CPU, and gives no time. That is slow, so choose small sizes.</source>
        <translation>Tritons Interpreter prüft ihn auf der CPU und liefert keine Zeit. Das ist langsam, wählen Sie also kleine Größen.</translation>
    </message>
    <message>
        <source>Its file is unknown. Restore a version, and choose that file in New kernel.</source>
        <translation>Seine Datei ist unbekannt. Stellen Sie eine Version wieder her und wählen Sie diese Datei unter „Neuer Kernel“.</translation>
    </message>
    <message>
        <source>&amp;Beat It…</source>
        <translation>&amp;Schlagen …</translation>
    </message>
    <message>
        <source>This is the first version of that kernel.</source>
        <translation>Das ist die erste Version dieses Kernels.</translation>
    </message>
    <message>
        <source>kept as</source>
        <translation>gespeichert als</translation>
    </message>
    <message>
        <source>Output %1 is furthest off at %2, with %3 in place of %4.</source>
        <translation>Ausgabe %1 weicht bei %2 am stärksten ab, mit %3 statt %4.</translation>
    </message>
    <message>
        <source>The reference writes to its input tensor %1, so a candidate must too. That is furthest off at %2, with %3 in place of %4.</source>
        <translation>Der Referenzcode schreibt in seinen Eingabetensor %1, also muss ein Kandidat das auch. Dieser weicht bei %2 am stärksten ab, mit %3 statt %4.</translation>
    </message>
    <message>
        <source>to beat: %1 on %2, by %3</source>
        <translation>zu schlagen: %1 auf %2, von %3</translation>
    </message>
    <message>
        <source>The baseline&apos;s own time changed by %1 between the two, and the interval allows for that.</source>
        <translation>Die Zeit der Basis selbst hat sich dazwischen um %1 geändert; das Intervall berücksichtigt das.</translation>
    </message>
    <message>
        <source>%1 starts again. Its old code is kept in %2.</source>
        <translation>%1 beginnt neu. Der alte Code bleibt in %2 erhalten.</translation>
    </message>
    <message>
        <source>its versions</source>
        <translation>seinen Versionen</translation>
    </message>
    <message>
        <source>The library keeps only the digest of a problem of your own.</source>
        <translation>Von einem eigenen Problem speichert die Bibliothek nur den Digest.</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>Was sich in %1 geändert hat</translation>
    </message>
    <message>
        <source>Runs a version of a candidate once under Nsight Compute, and keeps the counters with it. It needs a GPU and ncu, here or on the other machine.</source>
        <translation>Führt eine Version eines Kandidaten einmal unter Nsight Compute aus und speichert die Zähler bei ihr. Das braucht eine GPU und ncu, hier oder auf dem anderen Rechner.</translation>
    </message>
    <message>
        <source>cuda or cuda:N. The default is cuda:0.</source>
        <translation>cuda oder cuda:N. Vorgabe ist cuda:0.</translation>
    </message>
    <message>
        <source>Stop the profiler after this long. The default is 1800.</source>
        <translation>Den Profiler nach dieser Zeit beenden. Vorgabe ist 1800.</translation>
    </message>
    <message>
        <source>counters needs one --run ID, and one machine.</source>
        <translation>counters braucht ein --run ID und einen Rechner.</translation>
    </message>
    <message>
        <source>Say what changed from this file or run.</source>
        <translation>Sagen, was sich gegenüber dieser Datei oder Messung geändert hat.</translation>
    </message>
    <message>
        <source>Such as sm_90. For source, the default is this machine&apos;s GPU, or else sm_90.</source>
        <translation>Etwa sm_90. Für Quelltext ist die Vorgabe die GPU dieses Rechners, sonst sm_90.</translation>
    </message>
    <message>
        <source>The threads of a block, for the occupancy.</source>
        <translation>Die Threads eines Blocks, für die Auslastung.</translation>
    </message>
    <message>
        <source>The dynamic shared memory of a block, for the occupancy.</source>
        <translation>Das dynamische Shared Memory eines Blocks, für die Auslastung.</translation>
    </message>
    <message>
        <source>Only kernels whose names hold this text.</source>
        <translation>Nur Kernel, deren Name diesen Text enthält.</translation>
    </message>
    <message>
        <source>Print the listing, or with --against its diff: sass or ptx.</source>
        <translation>Das Listing ausgeben, mit --against den Unterschied: sass oder ptx.</translation>
    </message>
    <message>
        <source>A folder of headers for a .cu file; repeatable.</source>
        <translation>Ein Ordner mit Headern für eine .cu-Datei; wiederholbar.</translation>
    </message>
    <message>
        <source>A macro for a .cu file; repeatable.</source>
        <translation>Ein Makro für eine .cu-Datei; wiederholbar.</translation>
    </message>
    <message>
        <source>For our generated kernels: unfused or fused.</source>
        <translation>Für unsere erzeugten Kernel: unfused oder fused.</translation>
    </message>
    <message>
        <source>Stop a tool that takes longer. The default is 600.</source>
        <translation>Ein Werkzeug beenden, das länger braucht. Vorgabe ist 600.</translation>
    </message>
    <message>
        <source>--arch takes an architecture such as sm_90.</source>
        <translation>--arch erwartet eine Architektur wie sm_90.</translation>
    </message>
    <message>
        <source>%1 has several kernels. Choose one with --run ID.</source>
        <translation>%1 hat mehrere Kernel. Wählen Sie einen mit --run ID.</translation>
    </message>
    <message>
        <source>The launch bounds of %1 allow only %2 threads, so --block does not apply to it.</source>
        <translation>Die Launch Bounds von %1 erlauben nur %2 Threads, daher gilt --block dafür nicht.</translation>
    </message>
    <message>
        <source>inspect needs one FILE or one --run ID.</source>
        <translation>inspect braucht eine FILE oder ein --run ID.</translation>
    </message>
    <message>
        <source>Digest of the code</source>
        <translation>Prüfsumme des Codes</translation>
    </message>
    <message>
        <source>What changed from %1</source>
        <translation>Was sich gegenüber %1 geändert hat</translation>
    </message>
    <message>
        <source>This kernel is new.</source>
        <translation>Dieser Kernel ist neu.</translation>
    </message>
    <message>
        <source>Only the other side has %1.</source>
        <translation>Nur die andere Seite hat %1.</translation>
    </message>
    <message>
        <source>There is no %1 to print.</source>
        <translation>Es gibt kein %1 zum Ausgeben.</translation>
    </message>
    <message>
        <source>Both have the same machine code.</source>
        <translation>Beide haben denselben Maschinencode.</translation>
    </message>
    <message>
        <source>The listings differ at most in registers, labels and addresses.</source>
        <translation>Die Listings unterscheiden sich höchstens in Registern, Marken und Adressen.</translation>
    </message>
    <message>
        <source>Opens published GPU kernel timings in a window, or the bundled sample.

Commands, which need no display and each have their own --help:
  list     List runs with their ranks.
  show     Show all that is known about one run.
  source   Print a run&apos;s source, or its difference from another&apos;s.
  verify   Check manifests and recompute their digests.
  compare  Compare runs with a baseline.
  diff     Compare two files or folders, workload by workload.
  history  Follow results over time, and find where they changed.
  score    Give KernelBench&apos;s fast_p for generated kernels.
  rerun    Measure a run&apos;s workload, here or on another machine.
  bench    Check and time your kernels on a problem of your own.
  kernel   Write a file to start a kernel of your own from.
  inspect  Show a kernel&apos;s registers, occupancy and machine code.
  counters Run a version of your kernel under Nsight Compute.
  library  List, annotate, attest or delete your saved reruns.
  export   Write runs as manifests, a submission, a table or a report.
  fetch    Download public timings, problems, or a Python with PyTorch.
  recipes  List the workloads that have a recipe, and what each costs.
  devices  List what a rerun can use.
  targets  Name the other machines that you rerun on.</source>
        <translation>Öffnet veröffentlichte Zeiten von GPU-Kerneln oder das mitgelieferte Beispiel in einem Fenster.

Befehle, die kein Display brauchen und je ein eigenes --help haben:
  list     Läufe mit ihren Rängen auflisten.
  show     Alles zeigen, was über einen Lauf bekannt ist.
  source   Den Quelltext eines Laufs ausgeben, oder seinen Unterschied zu einem anderen.
  verify   Manifeste prüfen und ihre Digests neu berechnen.
  compare  Läufe mit einer Referenz vergleichen.
  diff     Zwei Dateien oder Ordner Workload für Workload vergleichen.
  history  Ergebnisse über die Zeit verfolgen und Änderungen finden.
  score    KernelBenchs fast_p für generierte Kernel angeben.
  rerun    Den Workload eines Laufs hier oder auf einem anderen Rechner messen.
  bench    Eigene Kernel an einem eigenen Problem prüfen und messen.
  kernel   Eine Datei als Anfang eines eigenen Kernels schreiben.
  inspect  Register, Auslastung und Maschinencode eines Kernels zeigen.
  counters Eine Version des eigenen Kernels unter Nsight Compute ausführen.
  library  Gespeicherte Nachmessungen auflisten, kommentieren, bescheinigen oder löschen.
  export   Läufe als Manifeste, Einreichung, Tabelle oder Bericht schreiben.
  fetch    Öffentliche Zeiten, Aufgaben oder ein Python mit PyTorch herunterladen.
  recipes  Die Workloads mit Rezept auflisten, und was jedes kostet.
  devices  Die Geräte für eine Nachmessung auflisten.
  targets  Die anderen Rechner für Nachmessungen benennen.</translation>
    </message>
    <message>
        <source>Machine code of %1 for %2</source>
        <translation>Maschinencode von %1 für %2</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Further kernels, which kernelscope inspect lists: %1.</source>
        <translation>Weitere Kernel, die kernelscope inspect auflistet: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Another program holds the GPU&apos;s counters, so stop that one first; for DCGM, run: dcgmi profile --pause</source>
        <translation>Ein anderes Programm belegt die Zähler der GPU, beenden Sie es also zuerst; bei DCGM mit: dcgmi profile --pause</translation>
    </message>
    <message>
        <source>This is no whole cubin: it is damaged or cut off.</source>
        <translation>Das ist kein vollständiges Cubin: Es ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 has over 200,000 lines of SASS or PTX, so only its figures are kept.</source>
        <translation>%1 hat über 200.000 Zeilen SASS oder PTX, daher bleiben nur die Kennzahlen erhalten.</translation>
    </message>
    <message>
        <source>The driver lets only root read the GPU&apos;s counters, so put the line &apos;options nvidia NVreg_RestrictProfilingToAdminUsers=0&apos; into /etc/modprobe.d/nvidia-profiling.conf on that machine and restart it.</source>
        <translation>Der Treiber lässt nur root die Zähler der GPU lesen; schreiben Sie also auf jenem Rechner die Zeile &apos;options nvidia NVreg_RestrictProfilingToAdminUsers=0&apos; in /etc/modprobe.d/nvidia-profiling.conf und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>The instructions are missing, as nvdisasm was not found: install it from the CUDA toolkit, or run: packaging/bootstrap cuda</source>
        <translation>Die Befehle fehlen, da nvdisasm nicht gefunden wurde: Installieren Sie es aus dem CUDA-Toolkit oder mit: packaging/bootstrap cuda</translation>
    </message>
    <message>
        <source>The instructions are missing: the cubin is damaged, or newer than nvdisasm. %1</source>
        <translation>Die Befehle fehlen: Das Cubin ist beschädigt oder neuer als nvdisasm. %1</translation>
    </message>
    <message>
        <source>There is no machine code: %1</source>
        <translation>Es gibt keinen Maschinencode: %1</translation>
    </message>
    <message>
        <source>Nsight Compute&apos;s ncu was not found, so put it on PATH, or get it with: packaging/bootstrap nsight</source>
        <translation>ncu von Nsight Compute wurde nicht gefunden; nehmen Sie es in PATH auf oder holen Sie es mit: packaging/bootstrap nsight</translation>
    </message>
    <message>
        <source>This needs %1, which was not found: install it from the CUDA toolkit, or run: packaging/bootstrap cuda</source>
        <translation>Dazu wird %1 gebraucht, das nicht gefunden wurde: Installieren Sie es aus dem CUDA-Toolkit oder mit: packaging/bootstrap cuda</translation>
    </message>
    <message>
        <source>This is neither a .cu file, PTX, a cubin, nor a library with kernels.</source>
        <translation>Das ist weder eine .cu-Datei noch PTX, ein Cubin oder eine Bibliothek mit Kerneln.</translation>
    </message>
    <message>
        <source>Nsight Compute saw no kernel in the call.</source>
        <translation>Nsight Compute hat in dem Aufruf keinen Kernel gesehen.</translation>
    </message>
    <message>
        <source>%1 is no definition of the form NAME or NAME=VALUE, with a plain word or number.</source>
        <translation>%1 ist keine Definition der Form NAME oder NAME=WERT mit einem einfachen Wort oder einer Zahl.</translation>
    </message>
    <message>
        <source>Nsight Compute cannot see into the sandbox, so turn that off for this profile if you trust the code.</source>
        <translation>Nsight Compute kann nicht in die Sandbox sehen; schalten Sie sie für dieses Profil ab, wenn Sie dem Code vertrauen.</translation>
    </message>
    <message>
        <source>Counters need a GPU, so choose a machine that has one.</source>
        <translation>Zähler brauchen eine GPU, wählen Sie also einen Rechner, der eine hat.</translation>
    </message>
    <message>
        <source>%1 had not ended after %2 s, and was stopped.</source>
        <translation>%1 war nach %2 s nicht fertig und wurde beendet.</translation>
    </message>
    <message>
        <source>The kernels differ in name or launch, and are taken to do the same work.</source>
        <translation>Die Kernel unterscheiden sich in Name oder Start, und es wird angenommen, dass sie dieselbe Arbeit tun.</translation>
    </message>
    <message>
        <source>a report of Nsight Compute must be a file, and not a pipe</source>
        <translation>ein Bericht von Nsight Compute muss eine Datei sein, keine Pipe</translation>
    </message>
    <message>
        <source>ncu had not read this report after %1 s, and was stopped</source>
        <translation>ncu hatte diesen Bericht nach %1 s nicht gelesen und wurde beendet</translation>
    </message>
    <message>
        <source>this report&apos;s tables are larger than 1 GiB; profile fewer launches</source>
        <translation>die Tabellen dieses Berichts sind größer als 1 GiB; profilieren Sie weniger Starts</translation>
    </message>
    <message>
        <source>ncu cannot read this report: it is damaged, cut off, or from a newer Nsight Compute. It said: %1</source>
        <translation>ncu kann diesen Bericht nicht lesen: Er ist beschädigt, abgeschnitten oder von einem neueren Nsight Compute. Die Meldung war: %1</translation>
    </message>
    <message>
        <source>this is a report of Nsight Compute, whose ncu was not found; put it on PATH, get it with packaging/bootstrap nsight, or open what this command writes elsewhere: ncu --import REPORT.ncu-rep --csv --page raw &gt; report.csv</source>
        <translation>das ist ein Bericht von Nsight Compute, dessen ncu nicht gefunden wurde; nehmen Sie es in PATH auf, holen Sie es mit packaging/bootstrap nsight, oder öffnen Sie, was dieser Befehl anderswo schreibt: ncu --import REPORT.ncu-rep --csv --page raw &gt; report.csv</translation>
    </message>
    <message>
        <source>Bank conflicts in shared memory fell from %1 to %2.</source>
        <translation>Die Bankkonflikte im Shared Memory sind von %1 auf %2 gesunken.</translation>
    </message>
    <message>
        <source>Bank conflicts in shared memory rose from %1 to %2.</source>
        <translation>Die Bankkonflikte im Shared Memory sind von %1 auf %2 gestiegen.</translation>
    </message>
    <message>
        <source>They are %1 of its wavefronts.</source>
        <translation>Sie machen %1 seiner Wavefronts aus.</translation>
    </message>
    <message>
        <source>They were %1 of its wavefronts.</source>
        <translation>Sie machten %1 seiner Wavefronts aus.</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses fell from %1 excess sectors to %2.</source>
        <translation>Nicht zusammengefasste globale Zugriffe sind von %1 überzähligen Sektoren auf %2 gesunken.</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses rose from %1 excess sectors to %2.</source>
        <translation>Nicht zusammengefasste globale Zugriffe sind von %1 überzähligen Sektoren auf %2 gestiegen.</translation>
    </message>
    <message>
        <source>They are %1 of all sectors.</source>
        <translation>Sie machen %1 aller Sektoren aus.</translation>
    </message>
    <message>
        <source>They were %1 of all sectors.</source>
        <translation>Sie machten %1 aller Sektoren aus.</translation>
    </message>
    <message>
        <source>Traffic to local memory fell from %1 sectors to %2.</source>
        <translation>Der Verkehr zum lokalen Speicher ist von %1 Sektoren auf %2 gesunken.</translation>
    </message>
    <message>
        <source>Traffic to local memory rose from %1 sectors to %2.</source>
        <translation>Der Verkehr zum lokalen Speicher ist von %1 Sektoren auf %2 gestiegen.</translation>
    </message>
    <message>
        <source>There is less fp64 work: its pipe was busy in %1 of the cycles, and now in %2.</source>
        <translation>Es gibt weniger fp64-Arbeit: Ihre Pipeline war in %1 der Takte belegt, jetzt in %2.</translation>
    </message>
    <message>
        <source>There is more fp64 work: its pipe was busy in %1 of the cycles, and now in %2.</source>
        <translation>Es gibt mehr fp64-Arbeit: Ihre Pipeline war in %1 der Takte belegt, jetzt in %2.</translation>
    </message>
    <message>
        <source>The tensor cores were busy in %1 of the cycles, and now in %2.</source>
        <translation>Die Tensorkerne waren in %1 der Takte belegt, jetzt in %2.</translation>
    </message>
    <message>
        <source>Warps diverge more: of 32 threads, %1 were active on average, and now %2.</source>
        <translation>Warps divergieren stärker: Von 32 Threads waren im Mittel %1 aktiv, jetzt %2.</translation>
    </message>
    <message>
        <source>Warps diverge less: of 32 threads, %1 were active on average, and now %2.</source>
        <translation>Warps divergieren weniger: Von 32 Threads waren im Mittel %1 aktiv, jetzt %2.</translation>
    </message>
    <message>
        <source>DRAM throughput went from %1 of its peak to %2.</source>
        <translation>Der DRAM-Durchsatz ging von %1 des Höchstwerts auf %2.</translation>
    </message>
    <message>
        <source>DRAM throughput went from %1 of its peak to %2, for about the same bytes.</source>
        <translation>Der DRAM-Durchsatz ging von %1 des Höchstwerts auf %2, bei etwa gleich vielen Bytes.</translation>
    </message>
    <message>
        <source>It moved %1 to and from DRAM, and now moves %2.</source>
        <translation>Er bewegte %1 von und zum DRAM, jetzt %2.</translation>
    </message>
    <message>
        <source>Achieved occupancy went from %1 to %2.</source>
        <translation>Die erreichte Auslastung ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>It executed %1 instructions, and now %2.</source>
        <translation>Er führte %1 Befehle aus, jetzt %2.</translation>
    </message>
    <message>
        <source>For each instruction, a warp waited %1 for %3, and now waits %2.</source>
        <translation>Je Befehl wartete ein Warp %1 auf %3, jetzt %2.</translation>
    </message>
    <message>
        <source>Each thread spilled %1 of registers to local memory, and now spills %2.</source>
        <translation>Jeder Thread lagerte %1 an Registern in den lokalen Speicher aus, jetzt %2.</translation>
    </message>
    <message>
        <source>Each thread&apos;s stack in local memory shrank from %1 to %2.</source>
        <translation>Der Stack jedes Threads im lokalen Speicher ist von %1 auf %2 geschrumpft.</translation>
    </message>
    <message>
        <source>It now uses tensor cores.</source>
        <translation>Er nutzt jetzt Tensorkerne.</translation>
    </message>
    <message>
        <source>It no longer uses tensor cores.</source>
        <translation>Er nutzt keine Tensorkerne mehr.</translation>
    </message>
    <message>
        <source>It now has fp64 instructions: %1. A literal without an f can cause them.</source>
        <translation>Er hat jetzt fp64-Befehle: %1. Ein Literal ohne f kann sie verursachen.</translation>
    </message>
    <message>
        <source>It no longer has fp64 instructions.</source>
        <translation>Er hat keine fp64-Befehle mehr.</translation>
    </message>
    <message>
        <source>It now copies with TMA.</source>
        <translation>Er kopiert jetzt mit TMA.</translation>
    </message>
    <message>
        <source>It no longer copies with TMA.</source>
        <translation>Er kopiert nicht mehr mit TMA.</translation>
    </message>
    <message>
        <source>It now copies to shared memory asynchronously.</source>
        <translation>Er kopiert jetzt asynchron ins Shared Memory.</translation>
    </message>
    <message>
        <source>It no longer copies to shared memory asynchronously.</source>
        <translation>Er kopiert nicht mehr asynchron ins Shared Memory.</translation>
    </message>
    <message>
        <source>Its widest global load went from %1 to %2.</source>
        <translation>Sein breitester globaler Ladebefehl ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>Theoretical occupancy went from %1 to %2.</source>
        <translation>Die theoretische Auslastung ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>bank conflicts in shared memory</source>
        <translation>Bankkonflikten im Shared Memory</translation>
    </message>
    <message>
        <source>uncoalesced global accesses</source>
        <translation>nicht zusammengefassten globalen Zugriffen</translation>
    </message>
    <message>
        <source>fp64 work</source>
        <translation>fp64-Arbeit</translation>
    </message>
    <message>
        <source>Nsight Compute no longer warns of %1.</source>
        <translation>Nsight Compute warnt nicht mehr vor %1.</translation>
    </message>
    <message>
        <source>Nsight Compute now warns of %1.</source>
        <translation>Nsight Compute warnt jetzt vor %1.</translation>
    </message>
    <message>
        <source>Both are near the limit of DRAM, at %1 and %2 of its peak.</source>
        <translation>Beide sind nahe an der Grenze des DRAM, bei %1 und %2 des Höchstwerts.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>Shared-memory bank conflicts</source>
        <translation>Bankkonflikte im Shared Memory</translation>
    </message>
    <message>
        <source>Uncoalesced global accesses, in excess sectors</source>
        <translation>Nicht zusammengefasste globale Zugriffe, in überzähligen Sektoren</translation>
    </message>
    <message>
        <source>Local-memory traffic, in sectors</source>
        <translation>Verkehr zum lokalen Speicher, in Sektoren</translation>
    </message>
    <message>
        <source>fp64 pipe busy</source>
        <translation>fp64-Pipeline belegt</translation>
    </message>
    <message>
        <source>Tensor cores busy</source>
        <translation>Tensorkerne belegt</translation>
    </message>
    <message>
        <source>Active threads a warp</source>
        <translation>Aktive Threads je Warp</translation>
    </message>
    <message>
        <source>DRAM throughput</source>
        <translation>DRAM-Durchsatz</translation>
    </message>
    <message>
        <source>Memory throughput</source>
        <translation>Speicherdurchsatz</translation>
    </message>
    <message>
        <source>Compute throughput</source>
        <translation>Rechendurchsatz</translation>
    </message>
    <message>
        <source>Bytes to and from DRAM</source>
        <translation>Bytes von und zum DRAM</translation>
    </message>
    <message>
        <source>Instructions executed</source>
        <translation>Ausgeführte Befehle</translation>
    </message>
    <message>
        <source>L1 hit rate</source>
        <translation>L1-Trefferquote</translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation>L2-Trefferquote</translation>
    </message>
    <message>
        <source>Occupancy, achieved</source>
        <translation>Auslastung, erreicht</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Spills a thread</source>
        <translation>Spills je Thread</translation>
    </message>
    <message>
        <source>Stack a thread</source>
        <translation>Stack je Thread</translation>
    </message>
    <message>
        <source>Tensor-core instructions</source>
        <translation>Tensorkern-Befehle</translation>
    </message>
    <message>
        <source>fp64 instructions</source>
        <translation>fp64-Befehle</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>Asynchrone Kopien</translation>
    </message>
    <message>
        <source>Widest global load</source>
        <translation>Breitester globaler Ladebefehl</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Threads a block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>Shared memory a block</source>
        <translation>Shared Memory je Block</translation>
    </message>
    <message>
        <source>Registers a thread</source>
        <translation>Register je Thread</translation>
    </message>
    <message>
        <source>Occupancy, in theory</source>
        <translation>Auslastung, theoretisch</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>used</source>
        <translation>genutzt</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht genutzt</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 Takte</translation>
    </message>
    <message>
        <source>loads from global or local memory</source>
        <translation>Daten aus globalem oder lokalem Speicher</translation>
    </message>
    <message>
        <source>shared memory or special functions</source>
        <translation>Shared Memory oder Spezialfunktionen</translation>
    </message>
    <message>
        <source>the queue to global memory</source>
        <translation>die Warteschlange zum globalen Speicher</translation>
    </message>
    <message>
        <source>the queue to the texture and fp64 units</source>
        <translation>die Warteschlange zu den Textur- und fp64-Einheiten</translation>
    </message>
    <message>
        <source>a busy arithmetic pipe</source>
        <translation>eine belegte Rechenpipeline</translation>
    </message>
    <message>
        <source>a barrier</source>
        <translation>eine Barriere</translation>
    </message>
    <message>
        <source>a memory fence</source>
        <translation>eine Speicherbarriere</translation>
    </message>
    <message>
        <source>an earlier result</source>
        <translation>ein früheres Ergebnis</translation>
    </message>
    <message>
        <source>another warp&apos;s turn</source>
        <translation>einen anderen Warp, der an der Reihe ist</translation>
    </message>
    <message>
        <source>the next instruction</source>
        <translation>den nächsten Befehl</translation>
    </message>
    <message>
        <source>a branch</source>
        <translation>eine Verzweigung</translation>
    </message>
    <message>
        <source>its stores, before it exits</source>
        <translation>seine Schreibzugriffe, bevor er endet</translation>
    </message>
    <message>
        <source>constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>tensor cores</source>
        <translation>Tensorkerne</translation>
    </message>
    <message>
        <source>%1, limited by registers</source>
        <translation>%1, begrenzt durch Register</translation>
    </message>
    <message>
        <source>%1, limited by shared memory</source>
        <translation>%1, begrenzt durch Shared Memory</translation>
    </message>
    <message>
        <source>%1, limited by the block&apos;s size</source>
        <translation>%1, begrenzt durch die Blockgröße</translation>
    </message>
    <message>
        <source>%1, limited by the number of blocks</source>
        <translation>%1, begrenzt durch die Zahl der Blöcke</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>only registers or addresses differ</source>
        <translation>nur Register oder Adressen sind anders</translation>
    </message>
    <message>
        <source>They were compiled for different architectures: %1 and %2.</source>
        <translation>Sie wurden für verschiedene Architekturen übersetzt: %1 und %2.</translation>
    </message>
    <message>
        <source>They were profiled on different GPUs: %1 and %2.</source>
        <translation>Sie wurden auf verschiedenen GPUs profiliert: %1 und %2.</translation>
    </message>
    <message>
        <source>%1 has no counters yet, so none are compared.</source>
        <translation>%1 hat noch keine Zähler, daher werden keine verglichen.</translation>
    </message>
    <message>
        <source>The report&apos;s instructions are missing: %1</source>
        <translation>Die Befehle des Berichts fehlen: %1</translation>
    </message>
    <message>
        <source>%1 has no kernel like this one.</source>
        <translation>%1 hat keinen Kernel wie diesen.</translation>
    </message>
    <message>
        <source>The number of kernels went from %1 to %2.</source>
        <translation>Die Zahl der Kernel ging von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1, as launched</source>
        <translation>%1, wie gestartet</translation>
    </message>
    <message>
        <source>%1, as given</source>
        <translation>%1, wie angegeben</translation>
    </message>
    <message>
        <source>unknown, as this build has no cuda_occupancy.h that knows %1</source>
        <translation>unbekannt, da dieser Build kein cuda_occupancy.h hat, das %1 kennt</translation>
    </message>
    <message>
        <source>%1 static, and %2 dynamic</source>
        <translation>%1 statisch und %2 dynamisch</translation>
    </message>
    <message>
        <source>some</source>
        <translation>etwas</translation>
    </message>
    <message>
        <source>%1, if it has no dynamic shared memory</source>
        <translation>%1, falls er kein dynamisches Shared Memory hat</translation>
    </message>
    <message>
        <source>Occupancy, as PyTorch estimates it</source>
        <translation>Auslastung, von PyTorch geschätzt</translation>
    </message>
    <message>
        <source>the whole call: %1 the floor&apos;s %2</source>
        <translation>der ganze Aufruf: %1 die %2 der Untergrenze</translation>
    </message>
    <message>
        <source>%1 the floor&apos;s %2</source>
        <translation>%1 die %2 der Untergrenze</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Global loads</source>
        <translation>Globale Ladebefehle</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Nutzt</translation>
    </message>
    <message>
        <source>Speed of light: compute</source>
        <translation>Speed of Light: Rechnen</translation>
    </message>
    <message>
        <source>of the busiest unit&apos;s peak</source>
        <translation>des Höchstwerts der am stärksten belegten Einheit</translation>
    </message>
    <message>
        <source>Speed of light: memory</source>
        <translation>Speed of Light: Speicher</translation>
    </message>
    <message>
        <source>DRAM alone: %1</source>
        <translation>DRAM allein: %1</translation>
    </message>
    <message>
        <source>of %1 in theory</source>
        <translation>von theoretisch %1</translation>
    </message>
    <message>
        <source>Warps wait for</source>
        <translation>Warps warten auf</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s advice, with its estimate</source>
        <translation>NVIDIAs Rat, mit seiner Schätzung</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>Keine Schätzung</translation>
    </message>
    <message>
        <source>Up to %1 less time</source>
        <translation>Bis zu %1 weniger Zeit</translation>
    </message>
    <message>
        <source>means of %1 launches</source>
        <translation>Mittel aus %1 Starts</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>the last save</source>
        <translation>letzter Stand</translation>
    </message>
    <message>
        <source>same machine code</source>
        <translation>gleicher Maschinencode</translation>
    </message>
    <message>
        <source>It has no kernel. A template is compiled only where it is used.</source>
        <translation>Es gibt darin keinen Kernel. Ein Template wird nur übersetzt, wo es benutzt wird.</translation>
    </message>
    <message>
        <source>It has no kernel for %1.</source>
        <translation>Es gibt darin keinen Kernel für %1.</translation>
    </message>
    <message>
        <source>It is no file that can be read.</source>
        <translation>Das ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>It has no kernel.</source>
        <translation>Es gibt darin keinen Kernel.</translation>
    </message>
    <message>
        <source>This was compiled just now, and may differ from what was timed.</source>
        <translation>Dies wurde gerade erst übersetzt und kann vom Gemessenen abweichen.</translation>
    </message>
    <message>
        <source>Its profile has only times.</source>
        <translation>Sein Profil hat nur Zeiten.</translation>
    </message>
    <message>
        <source>The library has no machine code for this version. Triton and PyTorch compile kernels only in a run on a GPU.</source>
        <translation>Die Bibliothek hat keinen Maschinencode für diese Version. Triton und PyTorch übersetzen Kernel nur bei einem Lauf auf einer GPU.</translation>
    </message>
    <message>
        <source>These are the kernels that KernelScope generates for this workload in the %1 schedule. They are not a report&apos;s code, and leave out libraries&apos; calls.</source>
        <translation>Das sind die Kernel, die KernelScope für diese Arbeitslast im Ablauf %1 erzeugt. Sie sind nicht der Code eines Berichts, und Bibliotheksaufrufe fehlen.</translation>
    </message>
    <message>
        <source>No kernel&apos;s name has &quot;%1&quot; in it.</source>
        <translation>Kein Kernel hat „%1“ im Namen.</translation>
    </message>
    <message>
        <source>The problem has been edited since this version ran. Rerun the version, and profile that.</source>
        <translation>Das Problem wurde seit dem Lauf dieser Version bearbeitet. Messen Sie die Version erneut und profilieren Sie dann.</translation>
    </message>
    <message>
        <source>The file of this version&apos;s problem is unknown.</source>
        <translation>Die Datei mit dem Problem dieser Version ist unbekannt.</translation>
    </message>
    <message>
        <source>Only a version of a candidate in the library can be profiled.</source>
        <translation>Nur eine Version eines Kandidaten in der Bibliothek lässt sich profilieren.</translation>
    </message>
    <message>
        <source>Only a version that passed its check is profiled.</source>
        <translation>Nur eine Version, die ihre Prüfung bestanden hat, wird profiliert.</translation>
    </message>
    <message>
        <source>Machine Code and Co&amp;unters</source>
        <translation>Maschinencode und &amp;Zähler</translation>
    </message>
    <message>
        <source>Each thread&apos;s stack grew from %1 to %2. It lies in local memory, and not in registers.</source>
        <translation>Der Stack jedes Threads ist von %1 auf %2 gewachsen. Er liegt im lokalen Speicher, nicht in Registern.</translation>
    </message>
    <message>
        <source>%1, from its launch bounds</source>
        <translation>%1, aus den Launch Bounds</translation>
    </message>
    <message>
        <source>These kernels have over 4 million instructions. Choose one architecture, or kernels by name.</source>
        <translation>Diese Kernel haben über 4 Millionen Befehle. Wählen Sie eine Architektur oder Kernel nach Namen.</translation>
    </message>
    <message>
        <source>This ncu cannot show instructions for %1. An older one can.</source>
        <translation>Dieses ncu kann keine Befehle für %1 zeigen. Ein älteres kann es.</translation>
    </message>
    <message>
        <source>%1 of the stalls are here, and %2 of those wait for %3.</source>
        <translation>%1 der Wartezeit liegen hier, davon %2 beim Warten auf %3.</translation>
    </message>
    <message>
        <source>%1 has its own launch, so --block and --shared do not apply to it.</source>
        <translation>%1 hat seinen eigenen Start, daher gelten --block und --shared dafür nicht.</translation>
    </message>
    <message>
        <source>Shows what the compiler made of each kernel: its resources, occupancy and instructions. FILE is a .cu, .cubin or .ptx file, a library that holds kernels, or a profile of one kernel. It needs no GPU, and runs none of the code.</source>
        <translation>Zeigt, was der Compiler aus jedem Kernel gemacht hat: Ressourcen, Auslastung und Befehle. FILE ist eine .cu-, .cubin- oder .ptx-Datei, eine Bibliothek mit Kerneln oder das Profil eines Kernels. Es braucht keine GPU und führt nichts von dem Code aus.</translation>
    </message>
    <message>
        <source>the GPUs may differ</source>
        <translation>die GPUs unterscheiden sich vielleicht</translation>
    </message>
    <message>
        <source>the queue to shared memory and special units</source>
        <translation>die Warteschlange zu Shared Memory und Spezialeinheiten</translation>
    </message>
    <message>
        <source>unknown without the block&apos;s size, from a launch, __launch_bounds__ or inspect --block</source>
        <translation>unbekannt ohne die Blockgröße, aus einem Start, __launch_bounds__ oder inspect --block</translation>
    </message>
    <message>
        <source>unknown without the dynamic shared memory, from a launch or inspect --shared</source>
        <translation>unbekannt ohne das dynamische Shared Memory, aus einem Start oder inspect --shared</translation>
    </message>
    <message>
        <source>%1, and more with each nested call</source>
        <translation>%1, und mehr mit jedem geschachtelten Aufruf</translation>
    </message>
    <message>
        <source>Share of cycles</source>
        <translation>Anteil der Takte</translation>
    </message>
    <message>
        <source>Local speedup of %1</source>
        <translation>Lokaler Gewinn von %1</translation>
    </message>
    <message>
        <source>%1, so it cannot be launched</source>
        <translation>%1, daher nicht startbar</translation>
    </message>
</context>
<context>
    <name>ks::CaseChooser</name>
    <message>
        <source>Cases to rerun</source>
        <translation>Nachzumessende Fälle</translation>
    </message>
    <message>
        <source>Tick the cases to rerun. Only the whole score gets a verdict.</source>
        <translation>Haken Sie die Fälle zum Nachmessen an. Nur die ganze Wertung erhält ein Urteil.</translation>
    </message>
    <message>
        <source>Scored cases</source>
        <translation>Gewertete Fälle</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%1 von %2 Fällen</translation>
    </message>
</context>
<context>
    <name>ks::ChartPane</name>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Select a run to see its chart.</source>
        <translation>Wählen Sie einen Lauf, um sein Diagramm zu sehen.</translation>
    </message>
</context>
<context>
    <name>ks::CodePanes</name>
    <message>
        <source>SASS or PTX</source>
        <translation>SASS oder PTX</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>none was kept</source>
        <translation>nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>ks::ComparePage</name>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Two sets</source>
        <translation>Zwei Mengen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Mark two to eight runs in a list, and press Compare.</source>
        <translation>Markieren Sie zwei bis acht Läufe in einer Liste, und drücken Sie „Vergleichen“.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare: %1</source>
        <translation>Vergleich: %1</translation>
    </message>
    <message>
        <source>The same for all (%1)</source>
        <translation>Bei allen gleich (%1)</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Runs against one baseline</source>
        <translation>Läufe gegenüber einer Referenz</translation>
    </message>
</context>
<context>
    <name>ks::DeviceBox</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>CPU (no GPU found)</source>
        <translation>CPU (keine GPU gefunden)</translation>
    </message>
    <message>
        <source>Add a machine…</source>
        <translation>Rechner hinzufügen …</translation>
    </message>
</context>
<context>
    <name>ks::DiagnosticModel</name>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
</context>
<context>
    <name>ks::FacetPane</name>
    <message>
        <source>Facets</source>
        <translation>Facetten</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Rerun engine</source>
        <translation>Engine zum Nachmessen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>of the data</comment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>fewer</source>
        <translation>weniger</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>%1 weitere…</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>ks::FetchDialog</name>
    <message>
        <source>Get Public Data</source>
        <translation>Öffentliche Daten holen</translation>
    </message>
    <message>
        <source>KernelIndex&apos;s catalog</source>
        <translation>Der Katalog von KernelIndex</translation>
    </message>
    <message>
        <source>The current export, checked against its size and SHA-256. Each of its sources has its own terms, which the Overview lists.</source>
        <translation>Der aktuelle Export, geprüft gegen Größe und SHA-256. Jede seiner Quellen hat eigene Bedingungen, die die Übersicht nennt.</translation>
    </message>
    <message>
        <source>KernelBench&apos;s baseline timings</source>
        <translation>Die Referenzzeiten von KernelBench</translation>
    </message>
    <message>
        <source>1,000 timings of 250 problems on two H100 hosts, under the MIT licence.</source>
        <translation>1.000 Zeiten für 250 Aufgaben auf zwei H100-Rechnern, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Address of %1</source>
        <translation>Adresse für %1</translation>
    </message>
    <message>
        <source>Leave it empty, or give the address of a mirror</source>
        <translation>Leer lassen oder die Adresse eines Spiegels angeben</translation>
    </message>
    <message>
        <source>Not downloaded yet.</source>
        <translation>Noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>Your copy is from %1.</source>
        <translation>Ihre Kopie ist vom %1.</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The copy from before is kept.</source>
        <translation>Die bisherige Kopie bleibt erhalten.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The problems of %1</source>
        <translation>Die Probleme von %1</translation>
    </message>
    <message>
        <source>For replays: %1 at %2. Terms: %3.</source>
        <translation>Für Wiederholungen: %1 bei %2. Bedingungen: %3.</translation>
    </message>
    <message>
        <source>For replays, if you have none. It takes several gigabytes and many minutes.</source>
        <translation>Für Wiederholungen, falls Sie keine haben. Sie braucht mehrere Gigabyte und viele Minuten.</translation>
    </message>
    <message>
        <source>A Python environment with PyTorch for ROCm</source>
        <translation>Eine Python-Umgebung mit PyTorch für ROCm</translation>
    </message>
    <message>
        <source>A Python environment with PyTorch, Triton and nvcc</source>
        <translation>Eine Python-Umgebung mit PyTorch, Triton und nvcc</translation>
    </message>
    <message>
        <source>Packages for the Python environment</source>
        <translation>Pakete für die Python-Umgebung</translation>
    </message>
</context>
<context>
    <name>ks::Fold</name>
    <message>
        <source>Hide: %1</source>
        <translation>Verbergen: %1</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Zeigen: %1</translation>
    </message>
</context>
<context>
    <name>ks::GroupPage</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Which entries are listed</source>
        <translation>Welche Einträge aufgeführt werden</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Best of each author</source>
        <translation>Bester je Autor</translation>
    </message>
    <message>
        <source>Ranked runs of the group</source>
        <translation>Läufe der Gruppe nach Rang</translation>
    </message>
    <message>
        <source>No entry of this group is by the authors that the search names.</source>
        <translation>Kein Eintrag dieser Gruppe stammt von den gesuchten Autoren.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Export the Ranking</source>
        <translation>Rangliste exportieren</translation>
    </message>
</context>
<context>
    <name>ks::HistoryModel</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Press Enter, or double-click, to compare the runs on both sides of it</source>
        <translation>Eingabetaste oder Doppelklick vergleicht die Läufe davor und danach</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
</context>
<context>
    <name>ks::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Changes by commit or day</source>
        <translation>Änderungen je Commit oder Tag</translation>
    </message>
    <message>
        <source>No workload was measured twice with the same implementation and GPU.
Open a folder of dated results, or rerun a kernel of yours after each edit.</source>
        <translation>Kein Workload wurde zweimal mit derselben Implementierung und GPU gemessen.
Öffnen Sie einen Ordner mit datierten Ergebnissen oder messen Sie einen eigenen Kernel nach jeder Änderung nach.</translation>
    </message>
    <message>
        <source>Compare Across the Change</source>
        <translation>Vor und nach der Änderung vergleichen</translation>
    </message>
    <message>
        <source>This row has no change to compare across.</source>
        <translation>Diese Zeile hat keine Änderung zum Vergleichen.</translation>
    </message>
    <message>
        <source>These are the two runs around the change. Over all its runs, the level became %1.</source>
        <translation>Dies sind die beiden Läufe vor und nach der Änderung. Über alle Läufe wurde das Niveau %1.</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>%1 must end in .csv.</source>
        <translation>%1 muss auf .csv enden.</translation>
    </message>
</context>
<context>
    <name>ks::InsightView</name>
    <message>
        <source>The kernel that is shown</source>
        <translation>Der gezeigte Kernel</translation>
    </message>
    <message>
        <source>Resources and instruction mix</source>
        <translation>Ressourcen und Befehlsmix</translation>
    </message>
    <message>
        <source>Search the metrics</source>
        <translation>Metriken durchsuchen</translation>
    </message>
    <message>
        <source>The profiler&apos;s metrics</source>
        <translation>Die Metriken des Profilers</translation>
    </message>
    <message>
        <source>No metric has these words in its name.</source>
        <translation>Keine Metrik hat diese Wörter im Namen.</translation>
    </message>
    <message>
        <source>Reading the source and the instructions from the report…</source>
        <translation>Quelltext und Befehle werden aus dem Bericht gelesen…</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Counters of %1</source>
        <translation>Zähler von %1</translation>
    </message>
    <message>
        <source>More advice (%1)</source>
        <translation>Weitere Ratschläge (%1)</translation>
    </message>
    <message>
        <source>All metrics (%1)</source>
        <translation>Alle Metriken (%1)</translation>
    </message>
</context>
<context>
    <name>ks::InspectPage</name>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Default architecture</source>
        <translation>Vorgegebene Architektur</translation>
    </message>
    <message>
        <source>Compiling and disassembling…</source>
        <translation>Übersetzen und disassemblieren…</translation>
    </message>
    <message>
        <source>%1 under the profiler</source>
        <translation>%1 unter dem Profiler</translation>
    </message>
    <message>
        <source>Machine code and counters</source>
        <translation>Maschinencode und Zähler</translation>
    </message>
    <message>
        <source>Select a run, or choose Inspect a File in the File menu.</source>
        <translation>Wählen Sie eine Messung, oder im Menü Datei „Datei untersuchen“.</translation>
    </message>
</context>
<context>
    <name>ks::KernelPage</name>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The version that it is set against</source>
        <translation>Die Version, mit der verglichen wird</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>The desktop has no editor for %1.</source>
        <translation>Der Desktop hat keinen Editor für %1.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Restore This Version</source>
        <translation>Diese Version wiederherstellen</translation>
    </message>
    <message>
        <source>Measure torch.compile</source>
        <translation>torch.compile messen</translation>
    </message>
    <message>
        <source>Set It Against the Report</source>
        <translation>Mit dem Bericht vergleichen</translation>
    </message>
    <message>
        <source>Show the Nearest Published Run</source>
        <translation>Nächsten veröffentlichten Lauf zeigen</translation>
    </message>
    <message>
        <source>Remove the Kernel…</source>
        <translation>Kernel entfernen …</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Rerun your kernel whenever one of its files is saved</source>
        <translation>Den Kernel nachmessen, sobald eine seiner Dateien gespeichert wird</translation>
    </message>
    <message>
        <source>Plan and check</source>
        <translation>Plan und Prüfung</translation>
    </message>
    <message>
        <source>Kernels launched</source>
        <translation>Gestartete Kernel</translation>
    </message>
    <message>
        <source>The version&apos;s result</source>
        <translation>Das Ergebnis der Version</translation>
    </message>
    <message>
        <source>Kernels launched (%1)</source>
        <translation>Gestartete Kernel (%1)</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Meldungen des Compilers</translation>
    </message>
    <message>
        <source>Remove the Kernel</source>
        <translation>Kernel entfernen</translation>
    </message>
    <message>
        <source>Delete all versions of %1 from the library for good? Your files stay as they are.</source>
        <translation>Alle Versionen von %1 endgültig aus der Bibliothek löschen? Ihre Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Export the Versions</source>
        <translation>Versionen exportieren</translation>
    </message>
    <message>
        <source>Open the Problem in Editor</source>
        <translation>Problem im Editor öffnen</translation>
    </message>
    <message>
        <source>Start Again From the Problem</source>
        <translation>Vom Problem aus neu beginnen</translation>
    </message>
    <message>
        <source>The profile was cancelled, as a rerun began.</source>
        <translation>Das Profil wurde abgebrochen, da eine Nachmessung begann.</translation>
    </message>
    <message>
        <source>Run this version once under Nsight Compute, and keep its counters</source>
        <translation>Diese Version einmal unter Nsight Compute ausführen und ihre Zähler speichern</translation>
    </message>
    <message>
        <source>Profiling on %1…</source>
        <translation>Profilieren auf %1…</translation>
    </message>
    <message>
        <source>Cancel profile</source>
        <translation>Profil abbrechen</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb</comment>
        <translation>Profilieren</translation>
    </message>
</context>
<context>
    <name>ks::Launcher</name>
    <message>
        <source>Add a machine…</source>
        <translation>Rechner hinzufügen …</translation>
    </message>
    <message>
        <source>Progress of the rerun</source>
        <translation>Fortschritt der Nachmessung</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Nachmessen</translation>
    </message>
    <message>
        <source>Run on CPU</source>
        <translation>Auf CPU starten</translation>
    </message>
    <message>
        <source>Shrink to fit</source>
        <translation>Passend verkleinern</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Get the Problems…</source>
        <translation>Probleme holen…</translation>
    </message>
    <message>
        <source>Get Python…</source>
        <translation>Python holen…</translation>
    </message>
    <message>
        <source>Get Packages…</source>
        <translation>Pakete holen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This is the rerun of another run: %1.</source>
        <translation>Dies ist die Nachmessung eines anderen Laufs: %1.</translation>
    </message>
    <message>
        <source>This run cannot be rerun.</source>
        <translation>Dieser Lauf lässt sich nicht nachmessen.</translation>
    </message>
    <message>
        <source>The queue is using this device, and two runs would disturb each other.</source>
        <translation>Die Warteschlange benutzt dieses Gerät, und zwei Läufe würden einander stören.</translation>
    </message>
    <message>
        <source>Something is missing for this rerun.</source>
        <translation>Für diese Nachmessung fehlt etwas.</translation>
    </message>
    <message>
        <source>This workload does not fit in the free memory. A smaller one gets no verdict.</source>
        <translation>Dieser Workload passt nicht in den freien Speicher. Ein kleinerer erhält kein Urteil.</translation>
    </message>
    <message>
        <source>No GPU was found here. Run it on the CPU, or add a machine that has one.</source>
        <translation>Hier wurde keine GPU gefunden. Messen Sie auf der CPU, oder fügen Sie einen Rechner mit GPU hinzu.</translation>
    </message>
    <message>
        <source>Ready to run on %1.</source>
        <translation>Bereit für %1.</translation>
    </message>
    <message>
        <source>It does not fit in the free memory.</source>
        <translation>Es passt nicht in den freien Speicher.</translation>
    </message>
    <message>
        <source>It runs code that other people wrote. You will see where that comes from, and be asked first.</source>
        <translation>Es läuft Code, den andere geschrieben haben. Sie sehen vorher, woher er kommt, und werden gefragt.</translation>
    </message>
    <message>
        <source>Sizes still to come: %1.</source>
        <translation>Noch ausstehende Größen: %1.</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Without a GPU, a .cu file can be compiled, and no more.</source>
        <translation>Ohne GPU lässt sich eine .cu-Datei nur kompilieren.</translation>
    </message>
</context>
<context>
    <name>ks::LoadStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading, and recomputing digests…</source>
        <translation>Lesen und Neuberechnen der Digests…</translation>
    </message>
    <message>
        <source>A sample of %1 runs from KernelBench&apos;s baseline timings (MIT licence)</source>
        <translation>Ein Beispiel mit %1 Läufen aus den Referenzzeiten von KernelBench (MIT-Lizenz)</translation>
    </message>
    <message>
        <source>every digest checked</source>
        <translation>alle Digests geprüft</translation>
    </message>
    <message>
        <source>%1 with digests that do not match</source>
        <translation>%1 mit abweichenden Digests</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 Lauf</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>Serving runs, not shown: %1</source>
        <translation>Serving-Läufe, nicht gezeigt: %1</translation>
    </message>
    <message>
        <source>Unrelated files, passed over: %1</source>
        <translation>Fremde Dateien, übergangen: %1</translation>
    </message>
</context>
<context>
    <name>ks::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Close &amp;All</source>
        <translation>&amp;Alle schließen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>Einen Ordner öffnen</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Export Se&amp;lection…</source>
        <translation>Aus&amp;wahl exportieren…</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translation>Die Auswahl exportieren</translation>
    </message>
    <message>
        <source>&amp;Get Public Data…</source>
        <translation>Daten &amp;holen…</translation>
    </message>
    <message>
        <source>Open From Cli&amp;pboard</source>
        <translation>Aus der Zw&amp;ischenablage öffnen</translation>
    </message>
    <message>
        <source>Le&amp;vel of Evaluations…</source>
        <translation>&amp;Stufe der Auswertungen…</translation>
    </message>
    <message>
        <source>Level of Evaluations</source>
        <translation>Stufe der Auswertungen</translation>
    </message>
    <message>
        <source>A KernelBench evaluation does not state its level.
Give it here, or 0 to go by each file&apos;s folder.</source>
        <translation>Eine KernelBench-Auswertung nennt ihre Stufe nicht.
Geben Sie sie hier an, oder 0 für den Ordner jeder Datei.</translation>
    </message>
    <message>
        <source>Prec&amp;ision of KernelBench Files…</source>
        <translation>&amp;Genauigkeit von KernelBench-Dateien…</translation>
    </message>
    <message>
        <source>Precision of KernelBench Files</source>
        <translation>Genauigkeit von KernelBench-Dateien</translation>
    </message>
    <message>
        <source>Your own timing files do not state their precision.
Give it here.</source>
        <translation>Ihre eigenen Zeitdateien nennen ihre Genauigkeit nicht.
Geben Sie sie hier an.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>I&amp;nspect a File…</source>
        <translation>Datei &amp;untersuchen…</translation>
    </message>
    <message>
        <source>Inspect a File</source>
        <translation>Datei untersuchen</translation>
    </message>
</context>
<context>
    <name>ks::ManifestPane</name>
    <message>
        <source>Manifests of the selected run</source>
        <translation>Manifeste des gewählten Laufs</translation>
    </message>
</context>
<context>
    <name>ks::ManualWindow</name>
    <message>
        <source>Manual of KernelScope %1</source>
        <translation>Handbuch zu KernelScope %1 (englisch)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>ks::MessagesPage</name>
    <message>
        <source>Messages about the open files</source>
        <translation>Meldungen zu den geöffneten Dateien</translation>
    </message>
    <message>
        <source>Every file was read without a fault.</source>
        <translation>Alle Dateien wurden fehlerfrei gelesen.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
</context>
<context>
    <name>ks::MethodBox</name>
    <message>
        <source>What is run</source>
        <translation>Was läuft</translation>
    </message>
    <message>
        <source>Closest to the reported code</source>
        <translation>Dem berichteten Code am nächsten</translation>
    </message>
    <message>
        <source>Our unfused kernels</source>
        <translation>Unsere unfusionierten Kernel</translation>
    </message>
    <message>
        <source>Our fused kernels</source>
        <translation>Unsere fusionierten Kernel</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>Der Referenzcode des Problems</translation>
    </message>
    <message>
        <source>Unfused repeats PyTorch eager operator by operator, and tests the report.
Fused is our fastest version, and shows how much is left.
PyTorch runs the very implementation that was reported.
Reference runs the problem&apos;s own code.</source>
        <translation>Unfusioniert wiederholt PyTorch eager Operator für Operator und prüft den Bericht.
Fusioniert ist unsere schnellste Fassung und zeigt, wie viel noch geht.
PyTorch führt genau die berichtete Implementierung aus.
Referenzcode führt den eigenen Code des Problems aus.</translation>
    </message>
</context>
<context>
    <name>ks::MetricModel</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>ks::NewKernelDialog</name>
    <message>
        <source>Solves</source>
        <translation>Löst</translation>
    </message>
    <message>
        <source>A problem of mine</source>
        <translation>Ein eigenes Problem</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>New Kernel</source>
        <translation>Neuer Kernel</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Python or a recipe</source>
        <translation>Python oder ein Rezept</translation>
    </message>
    <message>
        <source>A Python file, a .recipe file or the name of a recipe</source>
        <translation>Eine Python-Datei, eine .recipe-Datei oder der Name eines Rezepts</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>CUDA or Python</source>
        <translation>CUDA oder Python</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen …</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The problem&apos;s file is written too, with an example to edit.</source>
        <translation>Auch die Datei des Problems wird geschrieben, mit einem Beispiel zum Bearbeiten.</translation>
    </message>
    <message>
        <source>The kernel&apos;s file exists, and is taken as it is.</source>
        <translation>Die Datei des Kernels gibt es schon; sie wird unverändert übernommen.</translation>
    </message>
    <message>
        <source>Each save will run the kernel, with your rights.</source>
        <translation>Jedes Speichern führt den Kernel mit Ihren Rechten aus.</translation>
    </message>
</context>
<context>
    <name>ks::OfferBar</name>
    <message>
        <source>Nothing was timed at this shape. The nearest are:</source>
        <translation>Mit dieser Form wurde nichts gemessen. Am nächsten liegen:</translation>
    </message>
</context>
<context>
    <name>ks::OperationModel</name>
    <message>
        <source>The GPU with the most runs, which the rest of the row is about, and how many others there are</source>
        <translation>Die GPU mit den meisten Läufen, um die es im Rest der Zeile geht, und wie viele weitere es gibt</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Spitzenreiter</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>rank %1: %2</source>
        <translation>Rang %1: %2</translation>
    </message>
    <message>
        <source>Those that the search finds, on all GPUs</source>
        <translation>Die von der Suche gefundenen, auf allen GPUs</translation>
    </message>
    <message>
        <source>not ranked: %1</source>
        <translation>ohne Rang: %1</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>The best of the runs that the search finds. Several shapes give a range</source>
        <translation>Der beste der gefundenen Läufe. Mehrere Formen ergeben eine Spanne</translation>
    </message>
    <message>
        <source>An estimate: the floor over the best time. Several shapes give their median</source>
        <translation>Eine Schätzung: die Untergrenze geteilt durch die Bestzeit. Mehrere Formen ergeben ihren Median</translation>
    </message>
    <message>
        <source>Field, 1× to 10×</source>
        <translation>Feld, 1× bis 10×</translation>
    </message>
    <message>
        <source>How far the runs are behind the best of their shape, on a log scale</source>
        <translation>Wie weit die Läufe hinter dem Besten ihrer Form liegen, logarithmisch</translation>
    </message>
    <message>
        <source>With several shapes, the one that leads the most</source>
        <translation>Bei mehreren Formen, wer am häufigsten führt</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 Formen</translation>
    </message>
    <message>
        <source>%1 of %2 within 12% of the best</source>
        <translation>%1 von %2 höchstens 12% hinter dem Besten</translation>
    </message>
    <message>
        <source>not timed at this size</source>
        <translation>bei dieser Größe nicht gemessen</translation>
    </message>
</context>
<context>
    <name>ks::OperationsPage</name>
    <message>
        <source>Tokens or sequences in a step: m, total_q or batch_size</source>
        <translation>Tokens oder Sequenzen je Schritt: m, total_q oder batch_size</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>At size %1</source>
        <translation>Bei Größe %1</translation>
    </message>
    <message>
        <source>%1, the slowest call first</source>
        <translation>%1, der langsamste Aufruf zuerst</translation>
    </message>
    <message>
        <source>%1, by number of runs</source>
        <translation>%1, nach Zahl der Läufe</translation>
    </message>
</context>
<context>
    <name>ks::OptionsCard</name>
    <message>
        <source>Timer</source>
        <translation>Zeitgeber</translation>
    </message>
    <message>
        <source>Timer as reported</source>
        <translation>Zeitgeber wie berichtet</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA-Events</translation>
    </message>
    <message>
        <source>CUDA graph</source>
        <translation>CUDA-Graph</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>Wanduhrzeit</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Options of the rerun</source>
        <translation>Optionen der Nachmessung</translation>
    </message>
    <message>
        <source>Downloaded code gets no network and none of your files</source>
        <translation>Heruntergeladener Code bekommt kein Netz und keine Ihrer Dateien</translation>
    </message>
    <message>
        <source>List kernels</source>
        <translation>Kernel auflisten</translation>
    </message>
    <message>
        <source>Other sizes</source>
        <translation>Andere Größen</translation>
    </message>
    <message>
        <source>Such as batch_size=8. A range such as dim=256..4096 doubles that size from run to run, and gives a scaling chart</source>
        <translation>Etwa batch_size=8. Ein Bereich wie dim=256..4096 verdoppelt diese Größe von Lauf zu Lauf und ergibt ein Skalierungsdiagramm</translation>
    </message>
    <message>
        <source>After the timing, list the kernels that it launches</source>
        <translation>Nach der Messung die gestarteten Kernel auflisten</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Sizes: %1</source>
        <translation>Größen: %1</translation>
    </message>
    <message>
        <source>Default timer</source>
        <translation>Standard-Timer</translation>
    </message>
</context>
<context>
    <name>ks::OverviewPage</name>
    <message>
        <source>Overview of the collection</source>
        <translation>Übersicht der Sammlung</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>of everything that is open</source>
        <translation>über alles Geöffnete</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Implementations</source>
        <translation>Implementierungen</translation>
    </message>
    <message>
        <source>Manifests checked</source>
        <translation>Geprüfte Manifeste</translation>
    </message>
    <message>
        <source>fast_p: the share of problems that are correct and more than p times faster</source>
        <translation>fast_p: der Anteil der Aufgaben, die korrekt und mehr als p-mal so schnell sind</translation>
    </message>
</context>
<context>
    <name>ks::PagePane</name>
    <message>
        <source>Report with charts</source>
        <translation>Bericht mit Diagrammen</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>Nachmessungen</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Export the Runs That Match</source>
        <translation>Die gefundenen Läufe exportieren</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>KernelIndex submission</source>
        <translation>KernelIndex-Einreichung</translation>
    </message>
    <message>
        <source>There are no pairs to export.</source>
        <translation>Es gibt keine Paare zum Exportieren.</translation>
    </message>
    <message>
        <source>Export the Pairs</source>
        <translation>Die Paare exportieren</translation>
    </message>
</context>
<context>
    <name>ks::PairModel</name>
    <message>
        <source>In common</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>The candidate against the baseline</source>
        <translation>Der Kandidat gegenüber der Referenz</translation>
    </message>
</context>
<context>
    <name>ks::Pane</name>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>ks::PlotPanel</name>
    <message>
        <source>Log Scale</source>
        <translation>Logarithmische Skala</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>Das Diagramm ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf.</source>
        <translation>%1 muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>ks::PreparationDialog</name>
    <message>
        <source>Before the Replay</source>
        <translation>Vor der Wiederholung</translation>
    </message>
    <message>
        <source>What would be run</source>
        <translation>Was ausgeführt würde</translation>
    </message>
    <message>
        <source>Downloading what the replay needs…</source>
        <translation>Was die Wiederholung braucht, wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Problems of %1 are missing, so their runs will be skipped. File ▸ Get Public Data has them.</source>
        <translation>Probleme von %1 fehlen, daher werden ihre Läufe übersprungen. Datei ▸ Daten holen hat sie.</translation>
    </message>
    <message>
        <source>This would run code that other people wrote:</source>
        <translation>Dies würde Code ausführen, den andere geschrieben haben:</translation>
    </message>
</context>
<context>
    <name>ks::QueueDialog</name>
    <message>
        <source>Queue Reruns</source>
        <translation>Nachmessungen einreihen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The selection (%1)</source>
        <translation>Die Auswahl (%1)</translation>
    </message>
    <message>
        <source>All that match the search (%1)</source>
        <translation>Alle Treffer der Suche (%1)</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Time limit for each</source>
        <translation>Zeitlimit je Lauf</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Kept with each result</source>
        <translation>Wird mit jedem Ergebnis gespeichert</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>No engine knows %1 of these, and those will be skipped.</source>
        <translation>%1 davon kennt keine Engine; sie werden übersprungen.</translation>
    </message>
    <message>
        <source>Tick where to run.</source>
        <translation>Kreuzen Sie an, wo gemessen wird.</translation>
    </message>
</context>
<context>
    <name>ks::QueueModel</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Berichtet</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
</context>
<context>
    <name>ks::QueuePage</name>
    <message>
        <source>Queued reruns</source>
        <translation>Eingereihte Nachmessungen</translation>
    </message>
    <message>
        <source>A queue reruns the selection, or all that match the search, on one GPU or several.</source>
        <translation>Eine Warteschlange misst die Auswahl oder alle Treffer der Suche nach, auf einer GPU oder mehreren.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Retry Failed</source>
        <translation>Fehlgeschlagene wiederholen</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Nothing is queued.</source>
        <translation>Nichts ist eingereiht.</translation>
    </message>
    <message>
        <source>Export the Queue&apos;s Summary</source>
        <translation>Zusammenfassung der Warteschlange exportieren</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>%1 of %2 done.</source>
        <translation>%1 von %2 erledigt.</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Noch etwa %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>ks::RankingModel</name>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>your rerun: %1</source>
        <translation>Ihre Nachmessung: %1</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1 weitere</translation>
    </message>
</context>
<context>
    <name>ks::RerunController</name>
    <message>
        <source>The queue will not outlast a restart. %1</source>
        <translation>Die Warteschlange übersteht keinen Neustart. %1</translation>
    </message>
    <message>
        <source>It was saved again, so that run is cancelled.</source>
        <translation>Die Datei wurde erneut gespeichert, daher ist dieser Lauf abgebrochen.</translation>
    </message>
</context>
<context>
    <name>ks::RerunListModel</name>
    <message>
        <source>When (UTC)</source>
        <translation>Wann (UTC)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>ks::RerunPage</name>
    <message>
        <source>Which of its reruns is shown</source>
        <translation>Welche Nachmessung gezeigt wird</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Samples in order</source>
        <translation>Messwerte der Reihe nach</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Nachmessen</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Meldungen des Compilers</translation>
    </message>
    <message>
        <source>Kernels launched</source>
        <translation>Gestartete Kernel</translation>
    </message>
    <message>
        <source>Plan and check</source>
        <translation>Plan und Prüfung</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>The next rerun</source>
        <translation>Die nächste Nachmessung</translation>
    </message>
    <message>
        <source>Kernels launched (%1)</source>
        <translation>Gestartete Kernel (%1)</translation>
    </message>
    <message>
        <source>This run has no saved rerun to export.</source>
        <translation>Dieser Lauf hat keine gespeicherte Nachmessung zum Exportieren.</translation>
    </message>
    <message>
        <source>Export the Rerun</source>
        <translation>Nachmessung exportieren</translation>
    </message>
    <message>
        <source>The rerun was cancelled. These figures are of the one before it.</source>
        <translation>Die Nachmessung wurde abgebrochen. Diese Werte stammen von der vorigen.</translation>
    </message>
    <message>
        <source>The rerun was cancelled.</source>
        <translation>Die Nachmessung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>CPU run</source>
        <translation>CPU-Lauf</translation>
    </message>
</context>
<context>
    <name>ks::RerunSession</name>
    <message>
        <source>Looking for GPUs…</source>
        <translation>GPUs werden gesucht…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
</context>
<context>
    <name>ks::RerunsPage</name>
    <message>
        <source>Your reruns</source>
        <translation>Ihre Nachmessungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Your reruns are kept here. Select a published run, and press Rerun.</source>
        <translation>Hier liegen Ihre Nachmessungen. Wählen Sie einen veröffentlichten Lauf, und drücken Sie „Nachmessen“.</translation>
    </message>
    <message>
        <source>No rerun matches the search.</source>
        <translation>Keine Nachmessung passt zur Suche.</translation>
    </message>
    <message>
        <source>Reruns</source>
        <translation>Nachmessungen</translation>
    </message>
    <message>
        <source>%1, the latest first</source>
        <translation>%1, die neueste zuerst</translation>
    </message>
    <message>
        <source>Export the Reruns</source>
        <translation>Nachmessungen exportieren</translation>
    </message>
</context>
<context>
    <name>ks::RunsPage</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open Its Group</source>
        <translation>Seine Gruppe öffnen</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Wird sortiert…</translation>
    </message>
    <message>
        <source>Sorted.</source>
        <translation>Sortiert.</translation>
    </message>
    <message>
        <source>Export the Runs That Match</source>
        <translation>Die gefundenen Läufe exportieren</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>No query term stands for this cell.</source>
        <translation>Für diese Zelle gibt es keinen Suchbegriff.</translation>
    </message>
    <message>
        <source>This cell is several terms, and a minus negates only one: %1</source>
        <translation>Diese Zelle besteht aus mehreren Begriffen, und ein Minus verneint nur einen: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Usual Columns</source>
        <translation>Übliche Spalten</translation>
    </message>
</context>
<context>
    <name>ks::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Search operations, models, GPUs and shapes</source>
        <translation>Operationen, Modelle, GPUs und Formen suchen</translation>
    </message>
    <message>
        <source>Such as: rmsnorm gpu:h100 latency&lt;20ms
The down arrow lists the keys.</source>
        <translation>Etwa: rmsnorm gpu:h100 latency&lt;20ms
Pfeil nach unten listet die Schlüssel auf.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>runs found, of those loaded</comment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>ks::SetsPage</name>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Both times</source>
        <translation>Beide Zeiten</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Pairs of runs</source>
        <translation>Paare von Läufen</translation>
    </message>
    <message>
        <source>The search must find runs of two sets.</source>
        <translation>Die Suche muss Läufe aus zwei Mengen finden.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Compare This Pair</source>
        <translation>Dieses Paar vergleichen</translation>
    </message>
    <message>
        <source>One profile against another</source>
        <translation>Ein Profil gegen ein anderes</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Compare two sets</source>
        <translation>Zwei Mengen vergleichen</translation>
    </message>
</context>
<context>
    <name>ks::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A language model made the German and Chinese translations.</source>
        <translation>Die deutsche und die chinesische Übersetzung stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far from 1 a ratio still matches</source>
        <translation>Wie weit ein Verhältnis von 1 abweichen darf und noch als gleich gilt</translation>
    </message>
    <message>
        <source>Reload when an open file changes</source>
        <translation>Neu laden, wenn sich eine geöffnete Datei ändert</translation>
    </message>
    <message>
        <source>Margin of a verdict</source>
        <translation>Toleranz eines Urteils</translation>
    </message>
</context>
<context>
    <name>ks::ShapesPage</name>
    <message>
        <source>The operation&apos;s shapes and GPUs</source>
        <translation>Formen und GPUs der Operation</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 Gruppen</translation>
    </message>
    <message>
        <source>Export Each Group&apos;s Best</source>
        <translation>Den Besten jeder Gruppe exportieren</translation>
    </message>
</context>
<context>
    <name>ks::SourceList</name>
    <message>
        <source>profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>history</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show With the Others</source>
        <translation>Mit den anderen zeigen</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>gezeigt</translation>
    </message>
    <message>
        <source>Ctrl+click shows it together with the others.</source>
        <translation>Strg+Klick zeigt sie zusammen mit den anderen.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Get public data…</source>
        <translation>Öffentliche Daten …</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen …</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>ks::SourcePane</name>
    <message>
        <source>no licence stated</source>
        <translation>keine Lizenz angegeben</translation>
    </message>
    <message>
        <source>Which code is shown</source>
        <translation>Welcher Code gezeigt wird</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>Sein Quelltext</translation>
    </message>
    <message>
        <source>The problem&apos;s reference</source>
        <translation>Der Referenzcode des Problems</translation>
    </message>
    <message>
        <source>Against the next best</source>
        <translation>Gegen den Nächstbesten</translation>
    </message>
    <message>
        <source>Against the author&apos;s previous entry</source>
        <translation>Gegen den vorigen Eintrag des Autors</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>Gegen den Referenzcode</translation>
    </message>
    <message>
        <source>Against the pinned run</source>
        <translation>Gegen den angehefteten Lauf</translation>
    </message>
    <message>
        <source>Source of the selected run</source>
        <translation>Quelltext des gewählten Laufs</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>Im Quelltext suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next Change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>No later run in its ranking has other public source.</source>
        <translation>Kein späterer Lauf seiner Rangliste hat anderen öffentlichen Quelltext.</translation>
    </message>
    <message>
        <source>Its author has no earlier entry there with other public source.</source>
        <translation>Sein Autor hat dort keinen früheren Eintrag mit anderem öffentlichem Quelltext.</translation>
    </message>
    <message>
        <source>Pin another run with Compare ▸ Pin as Baseline, and then select this one.</source>
        <translation>Heften Sie mit Vergleichen ▸ Als Referenz einen anderen Lauf an, und wählen Sie dann diesen.</translation>
    </message>
    <message>
        <source>Select a run to see its source.</source>
        <translation>Wählen Sie einen Lauf, um seinen Quelltext zu sehen.</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Get the Problems…</source>
        <translation>Probleme holen…</translation>
    </message>
    <message>
        <source>Download the Source</source>
        <translation>Quelltext herunterladen</translation>
    </message>
    <message>
        <source>The source has no &quot;%1&quot;.</source>
        <translation>Der Quelltext enthält kein „%1“.</translation>
    </message>
    <message>
        <source>Save the Source</source>
        <translation>Quelltext speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The source that it is compared with</source>
        <translation>Der Quelltext, mit dem verglichen wird</translation>
    </message>
</context>
<context>
    <name>ks::SummaryPane</name>
    <message>
        <source>Summary of the selected run</source>
        <translation>Zusammenfassung des gewählten Laufs</translation>
    </message>
    <message>
        <source>Select a run to see its details.</source>
        <translation>Einen Lauf wählen, um seine Details zu sehen.</translation>
    </message>
    <message>
        <source>All details</source>
        <translation>Alle Details</translation>
    </message>
    <message>
        <source>Speed of light</source>
        <translation>Speed of Light</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Beat it…</source>
        <translation>Schlagen …</translation>
    </message>
    <message>
        <source>Shows its source against that of the next in the ranking</source>
        <translation>Zeigt seinen Quelltext neben dem des Nächsten in der Rangliste</translation>
    </message>
    <message>
        <source>No GPU was found here, so Rerun offers the CPU or another machine.</source>
        <translation>Hier gibt es keine GPU, daher bietet „Nachmessen“ die CPU oder einen anderen Rechner an.</translation>
    </message>
    <message>
        <source>Open your rerun ›</source>
        <translation>Ihre Nachmessung öffnen ›</translation>
    </message>
    <message>
        <source>Rerun with options ›</source>
        <translation>Mit Optionen nachmessen ›</translation>
    </message>
    <message>
        <source>Source diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Counters and resources ›</source>
        <translation>Zähler und Ressourcen ›</translation>
    </message>
    <message>
        <source>Machine code ›</source>
        <translation>Maschinencode ›</translation>
    </message>
    <message>
        <source>Our generated kernels ›</source>
        <translation>Unsere erzeugten Kernel ›</translation>
    </message>
</context>
<context>
    <name>ks::TargetsDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Command prefix</source>
        <translation>Befehlspräfix</translation>
    </message>
    <message>
        <source>ssh gpu-box, or srun --gpus=1</source>
        <translation>ssh gpu-box oder srun --gpus=1</translation>
    </message>
    <message>
        <source>Runner&apos;s path</source>
        <translation>Pfad des Runners</translation>
    </message>
    <message>
        <source>The same as here</source>
        <translation>Derselbe wie hier</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Jobs in flight</source>
        <translation>Gleichzeitige Jobs</translation>
    </message>
    <message>
        <source>4 for srun, and else 1</source>
        <translation>4 für srun, sonst 1</translation>
    </message>
    <message>
        <source>More than one only where a scheduler gives each job its own GPU</source>
        <translation>Mehr als einer nur, wo ein Scheduler jedem Job eine eigene GPU gibt</translation>
    </message>
    <message>
        <source>Python with PyTorch</source>
        <translation>Python mit PyTorch</translation>
    </message>
    <message>
        <source>KernelBench checkout</source>
        <translation>KernelBench-Checkout</translation>
    </message>
    <message>
        <source>The PyTorch engine runs code from it</source>
        <translation>Die PyTorch-Engine führt Code daraus aus</translation>
    </message>
    <message>
        <source>Asking the runner for its devices…</source>
        <translation>Der Runner wird nach seinen Geräten gefragt…</translation>
    </message>
    <message>
        <source>The runner answers, and has: %1.</source>
        <translation>Der Runner antwortet und hat: %1.</translation>
    </message>
    <message>
        <source>Each machine needs a name of its own.</source>
        <translation>Jeder Rechner braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Wird selbst gefunden</translation>
    </message>
</context>
<context>
    <name>ks::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
</context>
<context>
    <name>ks::Welcome</name>
    <message>
        <source>Get the catalog</source>
        <translation>Katalog holen</translation>
    </message>
    <message>
        <source>Browse what is published</source>
        <translation>Veröffentlichtes ansehen</translation>
    </message>
    <message>
        <source>Below is a small sample. KernelIndex&apos;s catalog has thousands of runs.</source>
        <translation>Unten steht ein kleines Beispiel. Der Katalog von KernelIndex hat Tausende Läufe.</translation>
    </message>
    <message>
        <source>Open your own results</source>
        <translation>Eigene Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Drop a benchmark&apos;s output, a profile or a folder of nightlies here.</source>
        <translation>Ziehen Sie eine Benchmark-Ausgabe, ein Profil oder einen Ordner mit Nightlies hierher.</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien …</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner …</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Time the selected run on your GPU, to see whether its report holds.</source>
        <translation>Messen Sie den gewählten Lauf auf Ihrer GPU, um zu sehen, ob sein Bericht gilt.</translation>
    </message>
    <message>
        <source>Rerun</source>
        <translation>Nachmessen</translation>
    </message>
    <message>
        <source>Beat it…</source>
        <translation>Schlagen …</translation>
    </message>
</context>
<context>
    <name>ks::Workbench</name>
    <message>
        <source>The selected run</source>
        <translation>Der gewählte Lauf</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzinfo</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>code</comment>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
</context>
<context>
    <name>ks::Workspace</name>
    <message>
        <source>Loading failed: %1</source>
        <translation>Das Laden ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Loading was cancelled. What was open is unchanged.</source>
        <translation>Das Laden wurde abgebrochen. Was geöffnet war, bleibt unverändert.</translation>
    </message>
    <message>
        <source>The ID &quot;%1&quot; fits %2 runs, so it selects none.</source>
        <translation>Die ID „%1“ passt auf %2 Läufe und wählt daher keinen.</translation>
    </message>
    <message>
        <source>A comparison holds %1 runs at most.</source>
        <translation>Ein Vergleich fasst höchstens %1 Läufe.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Public data</source>
        <translation>Öffentliche Daten</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
</TS>
