<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AccessPicture</name>
    <message>
        <source>Bank conflict: the access takes %1 passes.</source>
        <translation>Bankkonflikt: Der Zugriff braucht %1 Durchgänge.</translation>
    </message>
    <message>
        <source>32 banks, no conflict.</source>
        <translation>32 Bänke, kein Konflikt.</translation>
    </message>
    <message>
        <source>Lines: %1. Sectors: %2. Bytes used: %3.</source>
        <translation>Lines: %1. Sektoren: %2. Genutzte Bytes: %3.</translation>
    </message>
    <message>
        <source>The sector at 0x%1
All 32 bytes are moved. The warp uses %2.</source>
        <translation>Der Sektor bei 0x%1
Alle 32 Bytes werden bewegt. Der Warp nutzt %2.</translation>
    </message>
    <message>
        <source>Bank %1
Passes that it needs: %2</source>
        <translation>Bank %1
Nötige Durchgänge: %2</translation>
    </message>
    <message>
        <source>Lane %1: address 0x%2</source>
        <translation>Lane %1: Adresse 0x%2</translation>
    </message>
</context>
<context>
    <name>ActionTablePane</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>The vote on the core clock</source>
        <translation>Die Stimme zum Kerntakt</translation>
    </message>
    <message>
        <source>The vote on the memory clock</source>
        <translation>Die Stimme zum Speichertakt</translation>
    </message>
    <message>
        <source>What Equalizer does for each class of kernel and each goal</source>
        <translation>Was Equalizer für jede Kernel-Klasse und jedes Ziel tut</translation>
    </message>
    <message>
        <source>Energy mode</source>
        <translation>Energiemodus</translation>
    </message>
    <message>
        <source>Performance mode</source>
        <translation>Leistungsmodus</translation>
    </message>
    <message>
        <source>The change of blocks</source>
        <translation>Die Änderung der Blockzahl</translation>
    </message>
    <message>
        <source>Restore the table</source>
        <translation>Tabelle zurücksetzen</translation>
    </message>
    <message>
        <source>Click for the reasoning, and to edit.</source>
        <translation>Klicken für die Begründung und zum Bearbeiten.</translation>
    </message>
</context>
<context>
    <name>AdvicePane</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>%1 keeps %2</source>
        <translation>%1 hält %2</translation>
    </message>
    <message>
        <source>Most dynamic shared</source>
        <translation>Max. dynamisch</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 Blöcke</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>nothing: no block size can launch</source>
        <translation>nichts: Keine Blockgröße kann starten</translation>
    </message>
    <message>
        <source>%1 threads, for %2; a grid of %3 fills the GPU</source>
        <translation>%1 Threads, für %2; ein Grid von %3 füllt die GPU</translation>
    </message>
    <message>
        <source>CUDA would suggest</source>
        <translation>CUDA schlägt vor</translation>
    </message>
    <message>
        <source>Sizes that tie</source>
        <translation>Gleich gute Größen</translation>
    </message>
    <message>
        <source>Click to use it. Among sizes that tie, 128 to 256 is the usual choice.</source>
        <translation>Klicken zum Übernehmen. Unter gleich guten Größen ist 128 bis 256 die übliche Wahl.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nehmen</translation>
    </message>
</context>
<context>
    <name>AdviceText</name>
    <message>
        <source>Uncoalesced access</source>
        <translation>Nicht gebündelter Zugriff</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>Bankkonflikt</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>A warp that is part empty</source>
        <translation>Ein teils leerer Warp</translation>
    </message>
    <message>
        <source>Too few warps</source>
        <translation>Zu wenige Warps</translation>
    </message>
    <message>
        <source>A wave that is part empty</source>
        <translation>Eine teils leere Welle</translation>
    </message>
    <message>
        <source>Register spills</source>
        <translation>Register-Spills</translation>
    </message>
    <message>
        <source>A request takes %1 sectors, where %2 would hold its bytes.</source>
        <translation>Eine Anfrage braucht %1 Sektoren, wo %2 für ihre Bytes reichen würden.</translation>
    </message>
    <message>
        <source>A request takes %1 passes through the banks, where %2 would do.</source>
        <translation>Eine Anfrage braucht %1 Durchgänge durch die Bänke, wo %2 reichen würden.</translation>
    </message>
    <message>
        <source>This branch splits warps most often, and over the kernel %1 of the lanes work.</source>
        <translation>Diese Verzweigung teilt Warps am häufigsten, und im ganzen Kernel arbeiten %1 der Lanes.</translation>
    </message>
    <message>
        <source>A block has %1 threads, and takes the lanes of %2.</source>
        <translation>Ein Block hat %1 Threads und belegt die Lanes von %2.</translation>
    </message>
    <message>
        <source>At %1 occupancy the warps mostly wait, and no unit is full.</source>
        <translation>Bei %1 Belegung warten die Warps meist, und keine Einheit ist voll.</translation>
    </message>
    <message>
        <source>The last wave has %1 blocks, and the GPU holds %2.</source>
        <translation>Die letzte Welle hat %1 Blöcke, und die GPU fasst %2.</translation>
    </message>
    <message>
        <source>Each thread keeps %1 in local memory.</source>
        <translation>Jeder Thread hält %1 im lokalen Speicher.</translation>
    </message>
    <message>
        <source>Let neighbouring threads touch neighbouring elements, or pass the data through a shared tile.</source>
        <translation>Lassen Sie benachbarte Threads benachbarte Elemente nutzen, oder führen Sie die Daten über eine Kachel im Shared Memory.</translation>
    </message>
    <message>
        <source>Pad each row of the array by one element, or let the lanes walk along a row.</source>
        <translation>Verlängern Sie jede Zeile des Arrays um ein Element, oder lassen Sie die Lanes eine Zeile entlanggehen.</translation>
    </message>
    <message>
        <source>Arrange the work so that the threads of one warp go the same way.</source>
        <translation>Ordnen Sie die Arbeit so, dass die Threads eines Warps denselben Weg gehen.</translation>
    </message>
    <message>
        <source>Make the block a multiple of 32 threads.</source>
        <translation>Geben Sie dem Block ein Vielfaches von 32 Threads.</translation>
    </message>
    <message>
        <source>Ease what limits occupancy, or give each thread more independent work.</source>
        <translation>Lockern Sie, was die Belegung begrenzt, oder geben Sie jedem Thread mehr unabhängige Arbeit.</translation>
    </message>
    <message>
        <source>Launch more blocks, or a number that fills whole waves.</source>
        <translation>Starten Sie mehr Blöcke, oder so viele, dass ganze Wellen entstehen.</translation>
    </message>
    <message>
        <source>Allow it more registers, or keep fewer values at once.</source>
        <translation>Erlauben Sie mehr Register, oder halten Sie weniger Werte zugleich.</translation>
    </message>
    <message>
        <source>instruction issue</source>
        <translation>die Befehlsausgabe</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>das Shared Memory</translation>
    </message>
    <message>
        <source>the L1 cache</source>
        <translation>der L1-Cache</translation>
    </message>
    <message>
        <source>the L2 cache</source>
        <translation>der L2-Cache</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>The limit is %1, which is busy %2 of the time.</source>
        <translation>Die Grenze ist %1, zu %2 der Zeit ausgelastet.</translation>
    </message>
    <message>
        <source>The limit is latency: the busiest part, %1, works only %2 of the time.</source>
        <translation>Die Grenze ist die Latenz: Der am stärksten genutzte Teil, %1, arbeitet nur %2 der Zeit.</translation>
    </message>
    <message>
        <source>%1 of %2 billion %3 operations a second</source>
        <translation>%1 von %2 Milliarden %3-Operationen je Sekunde</translation>
    </message>
    <message>
        <source>%1, with no DRAM traffic</source>
        <translation>%1, ohne DRAM-Verkehr</translation>
    </message>
    <message>
        <source>%1; %2 for each DRAM byte, and the ceilings meet at %3</source>
        <translation>%1; %2 je DRAM-Byte, und die Dächer treffen sich bei %3</translation>
    </message>
</context>
<context>
    <name>ArithmeticTable</name>
    <message>
        <source>The arithmetic</source>
        <translation>Die Rechnung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>parameter %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>%1[%2] is %3, not %4</source>
        <translation>%1[%2] ist %3, nicht %4</translation>
    </message>
    <message>
        <source>It runs far too long, or never ends.</source>
        <translation>Es läuft viel zu lange oder endet nie.</translation>
    </message>
    <message>
        <source>Wrong cells in %1: %2 of %3.</source>
        <translation>Falsche Zellen in %1: %2 von %3.</translation>
    </message>
    <message>
        <source>The step&apos;s GPU, clocks, kernel, problem and locked controls must stay as they were.</source>
        <translation>GPU, Takte, Kernel, Problem und gesperrte Regler des Schritts müssen bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>On the hidden input %1: %2</source>
        <translation>Bei der verborgenen Eingabe %1: %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Its run doesn&apos;t give the number that it asks for.</source>
        <translation>Sein Lauf liefert nicht die Zahl, nach der er fragt.</translation>
    </message>
    <message>
        <source>It needs a reference kernel that writes to a buffer.</source>
        <translation>Er braucht einen Referenz-Kernel, der in einen Puffer schreibt.</translation>
    </message>
    <message>
        <source>A hidden input can&apos;t be read. %1</source>
        <translation>Eine verborgene Eingabe ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Its own solution fails. %1</source>
        <translation>Seine eigene Lösung besteht nicht. %1</translation>
    </message>
    <message>
        <source>The starter code already passes.</source>
        <translation>Schon der Ausgangscode besteht.</translation>
    </message>
    <message>
        <source>The reference is in the starter&apos;s file.</source>
        <translation>Die Referenz steht in der Datei des Ausgangscodes.</translation>
    </message>
</context>
<context>
    <name>Checking</name>
    <message>
        <source>That moment was not found in the timed run.</source>
        <translation>Dieser Moment wurde im Lauf mit Zeitmessung nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>ChipPane</name>
    <message>
        <source>less than one wave</source>
        <translation>unter einer Welle</translation>
    </message>
    <message>
        <source>wave %1, of %2 in all</source>
        <translation>Welle %1 von %2</translation>
    </message>
    <message>
        <source>Blocks waiting: %1</source>
        <translation>Wartende Blöcke: %1</translation>
    </message>
    <message>
        <source>No blocks are waiting</source>
        <translation>Kein Block wartet</translation>
    </message>
    <message>
        <source>%1 (made-up grid)</source>
        <translation>%1 (erfundenes Grid)</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>SM %1
Resident blocks: %2. Click to enlarge it.</source>
        <translation>SM %1
Residente Blöcke: %2. Klicken zum Vergrößern.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>%1 µs of model time</source>
        <translation>%1 µs Modellzeit</translation>
    </message>
    <message>
        <source>Pinned (left)</source>
        <translation>Fixiert (links)</translation>
    </message>
    <message>
        <source>Now (right)</source>
        <translation>Jetzt (rechts)</translation>
    </message>
    <message>
        <source>%1 µs, %2 µJ</source>
        <translation>%1 µs, %2 µJ</translation>
    </message>
    <message>
        <source>%1× as fast</source>
        <translation>%1× so schnell</translation>
    </message>
    <message>
        <source>A run is pinned. Change anything to compare.</source>
        <translation>Ein Lauf ist angeheftet. Ändern Sie etwas, um zu vergleichen.</translation>
    </message>
    <message>
        <source>%1, not to its end</source>
        <translation>%1, nicht bis zum Ende</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>Compile</name>
    <message>
        <source>%1: skipped the header %2, which was not found</source>
        <translation>%1: Header %2 nicht gefunden und übersprungen</translation>
    </message>
    <message>
        <source>nvcc compiles nothing of a file with an error, so clang compiled its kernels</source>
        <translation>nvcc übersetzt nichts aus einer Datei mit einem Fehler, daher hat clang ihre Kernel übersetzt</translation>
    </message>
    <message>
        <source>ptxas refuses this code, so registers are estimated: %1</source>
        <translation>ptxas lehnt diesen Code ab, daher sind die Register geschätzt: %1</translation>
    </message>
    <message>
        <source>%1: an error outside the code that runs: %2</source>
        <translation>%1: ein Fehler außerhalb des Codes, der läuft: %2</translation>
    </message>
    <message>
        <source>%1: an error stops the kernel %2: %3</source>
        <translation>%1: Ein Fehler stoppt den Kernel %2: %3</translation>
    </message>
    <message>
        <source>%1 crashed, or was ended by the system. It may have run out of memory. %2</source>
        <translation>%1 ist abgestürzt oder wurde vom System beendet. Vielleicht fehlte Speicher. %2</translation>
    </message>
    <message>
        <source>%1 failed, and gave no reason</source>
        <translation>%1 ist ohne Angabe eines Grundes gescheitert</translation>
    </message>
    <message>
        <source>Unlike nvcc, clang takes no spaces inside &lt;&lt;&lt; and &gt;&gt;&gt;: remove them.</source>
        <translation>Anders als nvcc erlaubt clang keine Leerzeichen in &lt;&lt;&lt; und &gt;&gt;&gt;: Entfernen Sie sie.</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>Was wird passieren?</translation>
    </message>
    <message>
        <source>Make your prediction, and the run will play</source>
        <translation>Treffen Sie Ihre Vorhersage, dann läuft die Simulation</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SMs</translation>
    </message>
    <message>
        <source>Warp slots per SM</source>
        <translation>Warp-Slots je SM</translation>
    </message>
    <message>
        <source>Block slots per SM</source>
        <translation>Block-Slots je SM</translation>
    </message>
    <message>
        <source>Registers per SM</source>
        <translation>Register je SM</translation>
    </message>
    <message>
        <source>Shared memory per SM</source>
        <translation>Shared Memory je SM</translation>
    </message>
    <message>
        <source>The kernel&apos;s code</source>
        <translation>Der Code des Kernels</translation>
    </message>
    <message>
        <source>The results are hidden</source>
        <translation>Die Ergebnisse sind verdeckt</translation>
    </message>
</context>
<context>
    <name>DataPane</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The result to show</source>
        <translation>Das anzuzeigende Ergebnis</translation>
    </message>
    <message>
        <source>from element </source>
        <translation>ab Element </translation>
    </message>
    <message>
        <source>A number, or a buffer: f32[n], i32[64]:iota, :ones, :random(0,9), :3,1,2. Lengths may use n, width, height, threads and blocks.</source>
        <translation>Eine Zahl oder ein Puffer: f32[n], i32[64]:iota, :ones, :random(0,9), :3,1,2. Längen dürfen n, width, height, threads und blocks verwenden.</translation>
    </message>
    <message>
        <source>After the run</source>
        <translation>Nach dem Lauf</translation>
    </message>
    <message>
        <source>argument %1: %2</source>
        <translation>Argument %1: %2</translation>
    </message>
    <message>
        <source>as declared, %1</source>
        <translation>wie deklariert, %1</translation>
    </message>
    <message>
        <source>printf output</source>
        <translation>printf-Ausgabe</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>These are the real arguments</source>
        <translation>Dies sind die echten Argumente</translation>
    </message>
    <message>
        <source>Elements: %1.</source>
        <translation>Elemente: %1.</translation>
    </message>
    <message>
        <source>A fault stopped the kernel before its end.</source>
        <translation>Ein Fehler hat den Kernel vor seinem Ende gestoppt.</translation>
    </message>
</context>
<context>
    <name>DataPictures</name>
    <message>
        <source>a column is a bank</source>
        <translation>eine Spalte ist eine Bank</translation>
    </message>
    <message>
        <source>%1×%2 of %3 cells</source>
        <translation>%1×%2 von %3 Zellen</translation>
    </message>
    <message>
        <source>the first %1 cells</source>
        <translation>die ersten %1 Zellen</translation>
    </message>
    <message>
        <source>all %1 cells</source>
        <translation>alle %1 Zellen</translation>
    </message>
    <message>
        <source>A buffer has no shape of its own. Its rows are guessed from the launch and the addresses.</source>
        <translation>Ein Puffer hat keine eigene Form. Seine Zeilen sind aus dem Start und den Adressen geraten.</translation>
    </message>
</context>
<context>
    <name>DivergenceView</name>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Which lanes run each line</source>
        <translation>Welche Lanes jede Zeile ausführen</translation>
    </message>
    <message>
        <source>Warps that split</source>
        <translation>Geteilte Warps</translation>
    </message>
    <message>
        <source>Every warp of the grid</source>
        <translation>Jeder Warp des Grids</translation>
    </message>
    <message>
        <source>Conditional branches: %1 as written, %2 once optimized. Switch Compile to see.</source>
        <translation>Bedingte Sprünge: %1 wie geschrieben, %2 optimiert. Wechseln Sie die Übersetzung.</translation>
    </message>
    <message>
        <source>This is optimized code. Conditional branches: %2 here, %1 as written.</source>
        <translation>Dies ist optimierter Code. Bedingte Sprünge: hier %2, wie geschrieben %1.</translation>
    </message>
    <message>
        <source>Waiting to rejoin at %2: %1 lanes.</source>
        <translation>In %2 warten %1 Lanes auf die Vereinigung.</translation>
    </message>
    <message>
        <source>Waiting for their turn at %2: %1 lanes.</source>
        <translation>In %2 warten %1 Lanes, bis sie dran sind.</translation>
    </message>
    <message>
        <source>No branch splits a warp in this run</source>
        <translation>In diesem Lauf teilt keine Verzweigung einen Warp</translation>
    </message>
    <message>
        <source>Every warp&apos;s lanes take each branch the same way.</source>
        <translation>Alle Lanes eines Warps nehmen jede Verzweigung gleich.</translation>
    </message>
    <message>
        <source>The warp runs its paths in turn: %1 of %2 lanes are working</source>
        <translation>Der Warp führt seine Pfade nacheinander aus: %1 von %2 Lanes arbeiten</translation>
    </message>
    <message>
        <source>All %1 lanes run together</source>
        <translation>Alle %1 Lanes laufen gemeinsam</translation>
    </message>
    <message>
        <source>The lanes disagree at %1, so the warp splits</source>
        <translation>Die Lanes sind in %1 uneins, also teilt sich der Warp</translation>
    </message>
    <message>
        <source>A warp issues one instruction at a time, for all its lanes that are on that path.</source>
        <translation>Ein Warp gibt jeweils einen Befehl aus, für alle seine Lanes auf diesem Pfad.</translation>
    </message>
    <message>
        <source>instruction %1 of %2</source>
        <translation>Befehl %1 von %2</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>The kernel&apos;s branches, with the lanes that stand in each part</source>
        <translation>Die Verzweigungen des Kernels, mit den Lanes in jedem Teil</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>more ›</source>
        <translation>mehr ›</translation>
    </message>
    <message>
        <source>Block %1, warp %2</source>
        <translation>Block %1, Warp %2</translation>
    </message>
    <message>
        <source>Efficiency counts all 32 lanes, and only %1 hold a thread here.</source>
        <translation>Die Effizienz zählt alle 32 Lanes, und nur %1 haben hier einen Thread.</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>The editor doesn&apos;t hold all of this file, so it is never written over. Save under another name.</source>
        <translation>Der Editor enthält nicht die ganze Datei, daher wird sie nie überschrieben. Speichern Sie unter anderem Namen.</translation>
    </message>
</context>
<context>
    <name>EditorPane</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Arguments and results</source>
        <translation>Argumente und Ergebnisse</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>Instantiate: sum&lt;256&gt;</source>
        <translation>Instanz: sum&lt;256&gt;</translation>
    </message>
    <message>
        <source>Template kernels to compile, separated by semicolons.</source>
        <translation>Zu übersetzende Template-Kernel, durch Semikolon getrennt.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Compiled. Not saved yet.</source>
        <translation>Übersetzt. Noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Edit the code, and it is compiled and run as you type.</source>
        <translation>Bearbeiten Sie den Code; er wird beim Tippen übersetzt und ausgeführt.</translation>
    </message>
    <message>
        <source>Not compiled yet. Any edit compiles it.</source>
        <translation>Noch nicht übersetzt. Jede Änderung übersetzt ihn.</translation>
    </message>
    <message>
        <source>It doesn&apos;t compile. The view still shows the last code that did.</source>
        <translation>Der Code ist fehlerhaft. Die Ansicht zeigt den letzten übersetzbaren Stand.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird übersetzt…</translation>
    </message>
</context>
<context>
    <name>EpochPlots</name>
    <message>
        <source>A plot by epoch</source>
        <translation>Ein Diagramm nach Epochen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>memory delay</source>
        <translation>Speicherstau</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>active</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>ALU</source>
        <translation>ALU</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Core clock, %</source>
        <translation>Kerntakt, %</translation>
    </message>
    <message>
        <source>Memory clock, %</source>
        <translation>Speichertakt, %</translation>
    </message>
    <message>
        <source>Block target per SM</source>
        <translation>Blockziel je SM</translation>
    </message>
    <message>
        <source>Instructions per ns</source>
        <translation>Befehle je ns</translation>
    </message>
    <message>
        <source>Model energy so far, mJ</source>
        <translation>Modellenergie bisher, mJ</translation>
    </message>
</context>
<context>
    <name>EqualizerView</name>
    <message>
        <source>The policy&apos;s loop</source>
        <translation>Die Regelschleife</translation>
    </message>
    <message>
        <source>Count, decide, adjust blocks, vote, and the new operating point</source>
        <translation>Zählen, entscheiden, Blöcke anpassen, abstimmen und der neue Arbeitspunkt</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>Nach Epoche</translation>
    </message>
    <message>
        <source>Epochs of %1 cycles. Dashed: no policy.</source>
        <translation>Epochen zu %1 Takten. Gestrichelt: ohne Strategie.</translation>
    </message>
    <message>
        <source>Whole run: %1× as fast.</source>
        <translation>Gesamt: %1× so schnell.</translation>
    </message>
    <message>
        <source>Best fixed block count: %1, at %2×.</source>
        <translation>Beste feste Blockzahl: %1, mit %2×.</translation>
    </message>
    <message>
        <source>Running the same launch with no policy, to compare…</source>
        <translation>Zum Vergleich läuft derselbe Start ohne Strategie…</translation>
    </message>
    <message>
        <source>So far %1× as fast as with no policy, on %2 of its energy.</source>
        <translation>Bisher %1× so schnell wie ohne Strategie, mit %2 der Energie.</translation>
    </message>
    <message>
        <source>No policy is running</source>
        <translation>Es läuft keine Strategie</translation>
    </message>
    <message>
        <source>Simulating the first epoch…</source>
        <translation>Die erste Epoche wird simuliert…</translation>
    </message>
    <message>
        <source>The run ends before the first epoch does</source>
        <translation>Der Lauf endet vor der ersten Epoche</translation>
    </message>
    <message>
        <source>An epoch is %1 cycles, so the policy never acts. A larger problem would last longer.</source>
        <translation>Eine Epoche hat %1 Takte, also greift die Strategie nie ein. Ein größeres Problem liefe länger.</translation>
    </message>
    <message>
        <source>%1 holds its course</source>
        <translation>%1 bleibt dabei</translation>
    </message>
    <message>
        <source>%1 waits to be sure</source>
        <translation>%1 wartet ab</translation>
    </message>
    <message>
        <source>%1 raises the core clock</source>
        <translation>%1 erhöht den Kerntakt</translation>
    </message>
    <message>
        <source>%1 lowers the core clock</source>
        <translation>%1 senkt den Kerntakt</translation>
    </message>
    <message>
        <source>%1 raises the memory clock</source>
        <translation>%1 erhöht den Speichertakt</translation>
    </message>
    <message>
        <source>%1 lowers the memory clock</source>
        <translation>%1 senkt den Speichertakt</translation>
    </message>
    <message>
        <source>%1 pauses a block</source>
        <translation>%1 pausiert einen Block</translation>
    </message>
    <message>
        <source>%1 adds a block</source>
        <translation>%1 nimmt einen Block dazu</translation>
    </message>
    <message>
        <source>An SM holds only one block here, so no rule can pause or add one.</source>
        <translation>Ein SM fasst hier nur einen Block, also kann keine Regel einen pausieren oder hinzufügen.</translation>
    </message>
    <message>
        <source>Modelled after a research proposal; times and energy are the model&apos;s.</source>
        <translation>Einem Forschungsvorschlag nachgebildet; Zeit und Energie sind Modellwerte.</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>Choose one to see it tune this launch.</source>
        <translation>Wählen Sie eine, um zu sehen, wie sie diesen Start regelt.</translation>
    </message>
    <message>
        <source>Epoch %1: %2 counts what each SM&apos;s warps do</source>
        <translation>Epoche %1: %2 zählt, was die Warps jedes SM tun</translation>
    </message>
</context>
<context>
    <name>EstimateText</name>
    <message>
        <source>Each launch was estimated alone, on its first data, and the times were added.</source>
        <translation>Jeder Start wurde allein geschätzt, auf seinen Anfangsdaten, und die Zeiten wurden addiert.</translation>
    </message>
    <message>
        <source>A policy&apos;s decisions depend on the length of the run.</source>
        <translation>Die Entscheidungen einer Strategie hängen von der Länge des Laufs ab.</translation>
    </message>
    <message>
        <source>Blocks queue on the same addresses, and the model ran too few of them at once.</source>
        <translation>Blöcke stehen an denselben Adressen an, und das Modell führte zu wenige zugleich aus.</translation>
    </message>
    <message>
        <source>Blocks read what others write, and most of those others never ran.</source>
        <translation>Blöcke lesen, was andere schreiben, und die meisten davon liefen nie.</translation>
    </message>
    <message>
        <source>The blocks are too long for a model of the usual size.</source>
        <translation>Die Blöcke sind zu lang für ein Modell der üblichen Größe.</translation>
    </message>
    <message>
        <source>Blocks differ widely in their work.</source>
        <translation>Die Blöcke haben sehr verschieden viel Arbeit.</translation>
    </message>
    <message>
        <source>Estimated from a scale model, which timed %1 of %2 blocks on %3 SMs.</source>
        <translation>Geschätzt mit einem verkleinerten Modell, das %1 von %2 Blöcken auf %3 SMs gemessen hat.</translation>
    </message>
    <message>
        <source>The manual gives its error against full runs, in docs/estimates.md.</source>
        <translation>Das Handbuch nennt in docs/estimates.md den Fehler gegenüber vollen Läufen.</translation>
    </message>
    <message>
        <source>Don&apos;t trust it far.</source>
        <translation>Trauen Sie dem nicht weit.</translation>
    </message>
    <message>
        <source>The data that blocks share is about as large as the L2 cache.</source>
        <translation>Die Daten, die sich die Blöcke teilen, sind etwa so groß wie der L2-Cache.</translation>
    </message>
</context>
<context>
    <name>Execute</name>
    <message>
        <source>Programs can&apos;t be run here: warpglass-runner is not installed beside Warpglass. It is built for Linux and macOS.</source>
        <translation>Programme können hier nicht laufen: warpglass-runner ist nicht neben Warpglass installiert. Es wird für Linux und macOS gebaut.</translation>
    </message>
    <message>
        <source>%1 is not defined in any of the program&apos;s files</source>
        <translation>%1 ist in keiner Datei des Programms definiert</translation>
    </message>
    <message>
        <source>A program&apos;s main() can&apos;t be run on Windows, only its kernels. Warpglass for Linux runs it.</source>
        <translation>Unter Windows lässt sich main() nicht ausführen, nur die Kernel eines Programms. Warpglass für Linux führt es aus.</translation>
    </message>
</context>
<context>
    <name>ExploreView</name>
    <message>
        <source>Time and occupancy</source>
        <translation>Zeit und Belegung</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>%1 von %2 Läufen fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export the sweep</source>
        <translation>Messreihe exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>No times for this launch</source>
        <translation>Keine Zeiten für diesen Start</translation>
    </message>
    <message>
        <source>Over #define %1</source>
        <translation>Über #define %1</translation>
    </message>
    <message>
        <source>The block follows the macro.</source>
        <translation>Der Block folgt dem Makro.</translation>
    </message>
    <message>
        <source>The launch stays as it is.</source>
        <translation>Der Start bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Check that each value does the same work.</source>
        <translation>Prüfen Sie, dass jeder Wert dieselbe Arbeit tut.</translation>
    </message>
    <message>
        <source>It does not compile with %1.</source>
        <translation>Mit %1 lässt er sich nicht übersetzen.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Compiling with each value…</source>
        <translation>Wird mit jedem Wert übersetzt…</translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Export the view</source>
        <translation>Ansicht exportieren</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Seconds to record, from the cursor and at the chosen speed:</source>
        <translation>Aufzunehmende Sekunden, ab dem Cursor und im gewählten Tempo:</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Scenarios and lessons (*.warpglass)</source>
        <translation>Szenarien und Lektionen (*.warpglass)</translation>
    </message>
    <message>
        <source>Save the source</source>
        <translation>Quelltext speichern</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>this scenario</source>
        <translation>diesem Szenario</translation>
    </message>
    <message>
        <source>Warpglass ended with unsaved work, last changed %1.</source>
        <translation>Warpglass endete mit ungespeicherter Arbeit, zuletzt geändert am %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The code doesn&apos;t compile for this GPU, so the view shows it as compiled for the last one. %1</source>
        <translation>Der Code lässt sich für diese GPU nicht übersetzen, daher zeigt die Ansicht die Übersetzung für die vorige. %1</translation>
    </message>
    <message>
        <source>The notebook&apos;s cell to open:</source>
        <translation>Die zu öffnende Zelle des Notebooks:</translation>
    </message>
    <message>
        <source>Scenarios, kernels and logs (*.warpglass *.cu *.cuh *.ptx *.ipynb *.txt *.log *.csv);;All files (*)</source>
        <translation>Szenarien, Kernel und Protokolle (*.warpglass *.cu *.cuh *.ptx *.ipynb *.txt *.log *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Another program has changed %1, which has unsaved edits here.</source>
        <translation>Ein anderes Programm hat %1 geändert, und hier gibt es ungespeicherte Änderungen daran.</translation>
    </message>
    <message>
        <source>Load its text</source>
        <translation>Seinen Text laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meinen behalten</translation>
    </message>
    <message>
        <source>Saved without %1, which it doesn&apos;t use.</source>
        <translation>Gespeichert ohne %1, das nicht verwendet wird.</translation>
    </message>
    <message>
        <source>%1 holds other text. Replace it?</source>
        <translation>%1 enthält anderen Text. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Note: writes of one same value</source>
        <translation>Hinweis: Schreiben desselben Werts</translation>
    </message>
    <message>
        <source>Note: warp-synchronous code</source>
        <translation>Hinweis: warp-synchroner Code</translation>
    </message>
    <message>
        <source>Read of memory that was never written</source>
        <translation>Lesen von nie beschriebenem Speicher</translation>
    </message>
    <message>
        <source>Shuffle from an absent lane</source>
        <translation>Shuffle von einer fehlenden Lane</translation>
    </message>
    <message>
        <source>byte %1 of %2</source>
        <translation>Byte %1 von %2</translation>
    </message>
    <message>
        <source>byte %1 of argument %2</source>
        <translation>Byte %1 von Argument %2</translation>
    </message>
    <message>
        <source>byte %1 of shared memory</source>
        <translation>Byte %1 des Shared Memory</translation>
    </message>
    <message>
        <source>byte %1 of the allocation at 0x%2</source>
        <translation>Byte %1 des Bereichs bei 0x%2</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>Thread %1 von Block %2</translation>
    </message>
    <message>
        <source>Here %1 writes %2.</source>
        <translation>Hier schreibt %1 %2.</translation>
    </message>
    <message>
        <source>Here %1 changes %2 atomically.</source>
        <translation>Hier ändert %1 atomar %2.</translation>
    </message>
    <message>
        <source>Here %1 reads %2.</source>
        <translation>Hier liest %1 %2.</translation>
    </message>
    <message>
        <source>%1, in a launch of %2,</source>
        <translation>%1, in einem Start von %2,</translation>
    </message>
    <message>
        <source>At %1, %2 writes it, and nothing orders the two.</source>
        <translation>Bei %1 schreibt %2 es, und nichts ordnet die beiden.</translation>
    </message>
    <message>
        <source>At %1, %2 changes it atomically, and nothing orders the two.</source>
        <translation>Bei %1 ändert %2 es atomar, und nichts ordnet die beiden.</translation>
    </message>
    <message>
        <source>At %1, %2 reads it, and nothing orders the two.</source>
        <translation>Bei %1 liest %2 es, und nichts ordnet die beiden.</translation>
    </message>
    <message>
        <source>Here %1 takes a value from lane %2, which has no part in the shuffle, so the value is undefined.</source>
        <translation>Hier nimmt %1 einen Wert von Lane %2, die am Shuffle nicht teilnimmt; der Wert ist daher undefiniert.</translation>
    </message>
    <message>
        <source>Either order gives the same result.</source>
        <translation>Beide Reihenfolgen geben dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>From Volta on, lanes need not run in step: put __syncwarp() between the two.</source>
        <translation>Seit Volta müssen Lanes nicht im Gleichschritt laufen: Setzen Sie __syncwarp() dazwischen.</translation>
    </message>
    <message>
        <source>On a GPU it holds whatever was there before. Set it first.</source>
        <translation>Auf einer GPU steht dort, was vorher dort stand. Setzen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Let that lane take part, or don&apos;t use what comes from it.</source>
        <translation>Lassen Sie diese Lane teilnehmen, oder verwenden Sie ihren Wert nicht.</translation>
    </message>
    <message>
        <source>Put the launches in one stream, or make one wait for the other&apos;s event.</source>
        <translation>Legen Sie die Starts in einen Stream, oder lassen Sie einen auf das Event des anderen warten.</translation>
    </message>
    <message>
        <source>No barrier spans blocks: use an atomic, a place for each thread, or a second launch.</source>
        <translation>Keine Barriere reicht über Blöcke: Nehmen Sie eine atomare Operation, einen Platz je Thread oder einen zweiten Start.</translation>
    </message>
    <message>
        <source>Use an atomic or a place for each thread, or put __syncthreads() between the two.</source>
        <translation>Nehmen Sie eine atomare Operation oder einen Platz je Thread, oder setzen Sie __syncthreads() dazwischen.</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or use an atomic if both update one value.</source>
        <translation>Setzen Sie __syncthreads() dazwischen, oder nehmen Sie eine atomare Operation, wenn beide einen Wert ändern.</translation>
    </message>
</context>
<context>
    <name>FocusForm</name>
    <message>
        <source>Hide</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>Zeigen auf</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>Register je Thread</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>The kernel&apos;s knobs</source>
        <translation>Die Regler des Kernels</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>Warp-Scheduler</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>Rekonvergenz</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Achieved occupancy</source>
        <translation>Erreichte Belegung</translation>
    </message>
    <message>
        <source>The share of warp slots in use, averaged over a run. Gaps between blocks and the last wave keep it below the theoretical figure.</source>
        <translation>Der Anteil genutzter Warp-Slots, über einen Lauf gemittelt. Lücken zwischen Blöcken und die letzte Welle halten ihn unter dem theoretischen Wert.</translation>
    </message>
    <message>
        <source>Active warp</source>
        <translation>Aktiver Warp</translation>
    </message>
    <message>
        <source>A warp that is resident on an SM, whether or not it can run. Some textbooks use the word for lanes that are switched on.</source>
        <translation>Ein Warp, der auf einem SM liegt, ob er laufen kann oder nicht. Manche Lehrbücher meinen mit dem Wort eingeschaltete Lanes.</translation>
    </message>
    <message>
        <source>Allocation unit</source>
        <translation>Zuteilungseinheit</translation>
    </message>
    <message>
        <source>Registers and shared memory are handed out in fixed steps, so a block&apos;s need is rounded up.</source>
        <translation>Register und Shared Memory werden in festen Schritten vergeben; der Bedarf eines Blocks wird also aufgerundet.</translation>
    </message>
    <message>
        <source>ALU</source>
        <translation>ALU</translation>
    </message>
    <message>
        <source>Arithmetic logic unit: the part of an SM that adds, multiplies and compares.</source>
        <translation>Arithmetisch-logische Einheit: der Teil eines SM, der addiert, multipliziert und vergleicht.</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>A generation of SM, named by its compute capability, such as sm_86. It fixes the limits that decide occupancy.</source>
        <translation>Eine SM-Generation, benannt nach ihrer Compute Capability, etwa sm_86. Sie legt die Grenzen fest, die über die Belegung entscheiden.</translation>
    </message>
    <message>
        <source>As written, optimized</source>
        <translation>Wie geschrieben, optimiert</translation>
    </message>
    <message>
        <source>Two ways to compile. As written keeps the source&apos;s branches and loops; optimized is closer to what a GPU would run.</source>
        <translation>Zwei Arten zu übersetzen. „Wie geschrieben“ behält Verzweigungen und Schleifen des Quelltexts; „optimiert“ ist näher an dem, was eine GPU ausführen würde.</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>Atomare Operation</translation>
    </message>
    <message>
        <source>An instruction that reads, changes and writes memory in one step that no other thread can interrupt.</source>
        <translation>Ein Befehl, der Speicher in einem Schritt liest, ändert und schreibt, den kein anderer Thread unterbrechen kann.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>How many bytes memory can move in a given time.</source>
        <translation>Wie viele Bytes der Speicher in einer bestimmten Zeit bewegen kann.</translation>
    </message>
    <message>
        <source>Bank, bank conflict</source>
        <translation>Bank, Bankkonflikt</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, each serving one word at a time. Lanes that want different words of one bank conflict, and take turns.</source>
        <translation>Shared Memory hat 32 Bänke, die je ein Wort auf einmal liefern. Lanes, die verschiedene Wörter einer Bank wollen, stehen im Konflikt und kommen nacheinander dran.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>A point, such as __syncthreads(), at which a warp waits for the rest of its block. From sm_90 on, an SM&apos;s barriers can limit occupancy.</source>
        <translation>Eine Stelle wie __syncthreads(), an der ein Warp auf den Rest seines Blocks wartet. Ab sm_90 können die Barrieren eines SM die Belegung begrenzen.</translation>
    </message>
    <message>
        <source>Block (CTA)</source>
        <translation>Block (CTA)</translation>
    </message>
    <message>
        <source>A group of up to 1024 threads that runs on one SM, shares memory and can meet at barriers. Also called a cooperative thread array.</source>
        <translation>Eine Gruppe von bis zu 1024 Threads, die auf einem SM läuft, Speicher teilt und sich an Barrieren treffen kann. Auch Cooperative Thread Array genannt.</translation>
    </message>
    <message>
        <source>Block slot</source>
        <translation>Block-Slot</translation>
    </message>
    <message>
        <source>An SM tracks a fixed number of blocks, however small they are.</source>
        <translation>Ein SM verwaltet eine feste Zahl von Blöcken, so klein sie auch sind.</translation>
    </message>
    <message>
        <source>Block target</source>
        <translation>Blockziel</translation>
    </message>
    <message>
        <source>How many blocks a policy lets run on an SM. Those beyond it are paused or kept waiting.</source>
        <translation>Wie viele Blöcke eine Strategie auf einem SM laufen lässt. Weitere werden pausiert oder müssen warten.</translation>
    </message>
    <message>
        <source>Branch efficiency</source>
        <translation>Sprungeffizienz</translation>
    </message>
    <message>
        <source>The share of executed branches that did not split a warp.</source>
        <translation>Der Anteil ausgeführter Sprünge, die keinen Warp geteilt haben.</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Cache-Line</translation>
    </message>
    <message>
        <source>The aligned 128 bytes that a cache keeps under one address.</source>
        <translation>Die ausgerichteten 128 Bytes, die ein Cache unter einer Adresse hält.</translation>
    </message>
    <message>
        <source>Cache-sensitive</source>
        <translation>Cache-empfindlich</translation>
    </message>
    <message>
        <source>A kernel whose warps push each other&apos;s data out of the cache, so that fewer of them run faster.</source>
        <translation>Ein Kernel, dessen Warps einander die Daten aus dem Cache verdrängen, sodass weniger von ihnen schneller laufen.</translation>
    </message>
    <message>
        <source>Carveout</source>
        <translation>Carveout</translation>
    </message>
    <message>
        <source>The part of an SM&apos;s fast memory that serves as shared memory. The rest is L1 cache.</source>
        <translation>Der Teil des schnellen Speichers eines SM, der als Shared Memory dient. Der Rest ist L1-Cache.</translation>
    </message>
    <message>
        <source>CCWS</source>
        <translation>CCWS</translation>
    </message>
    <message>
        <source>Cache-conscious wavefront scheduling, a research proposal: it favours warps that lose cached data, by holding back the others&apos; loads.</source>
        <translation>Cache-Conscious Wavefront Scheduling, ein Forschungsvorschlag: Es bevorzugt Warps, die Cache-Daten verlieren, indem es die Ladebefehle der anderen zurückhält.</translation>
    </message>
    <message>
        <source>Core clock, memory clock</source>
        <translation>Kerntakt, Speichertakt</translation>
    </message>
    <message>
        <source>The rates at which the SMs and the memory work. A higher clock needs a higher voltage, and so more energy for the same work.</source>
        <translation>Die Frequenzen, mit denen SMs und Speicher arbeiten. Ein höherer Takt braucht eine höhere Spannung und damit mehr Energie für dieselbe Arbeit.</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>Coalescing</translation>
    </message>
    <message>
        <source>Merging a warp&apos;s memory accesses into one request for each cache line that they touch.</source>
        <translation>Das Zusammenfassen der Speicherzugriffe eines Warps zu einer Anfrage je berührter Cache-Line.</translation>
    </message>
    <message>
        <source>Compute-intensive</source>
        <translation>Rechenintensiv</translation>
    </message>
    <message>
        <source>A kernel that is limited by the speed of its arithmetic.</source>
        <translation>Ein Kernel, den das Tempo seiner Arithmetik begrenzt.</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Takt (Zyklus)</translation>
    </message>
    <message>
        <source>One tick of the core clock. A scheduler can start one instruction in each.</source>
        <translation>Ein Schlag des Kerntakts. Ein Scheduler kann in jedem einen Befehl starten.</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>Threads wait for each other, so that none can ever go on.</source>
        <translation>Threads warten aufeinander, sodass keiner je weiterkommt.</translation>
    </message>
    <message>
        <source>Block distributor</source>
        <translation>Blockverteiler</translation>
    </message>
    <message>
        <source>The unit that hands waiting blocks to SMs that have room.</source>
        <translation>Die Einheit, die wartende Blöcke an SMs mit freiem Platz vergibt.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Lanes of one warp take different paths at a branch, so the warp splits. The paths run in turn, with the other lanes switched off.</source>
        <translation>Lanes eines Warps nehmen an einer Verzweigung verschiedene Pfade, sodass er sich teilt. Die Pfade laufen nacheinander, die übrigen Lanes sind dabei abgeschaltet.</translation>
    </message>
    <message>
        <source>Global memory (DRAM)</source>
        <translation>Globaler Speicher (DRAM)</translation>
    </message>
    <message>
        <source>The GPU&apos;s large, slow main memory, which all threads can reach.</source>
        <translation>Der große, langsame Hauptspeicher der GPU, den alle Threads erreichen.</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>A research proposal in which each SM raises or lowers its block count, going by its idle cycles and its memory delay.</source>
        <translation>Ein Forschungsvorschlag, bei dem jeder SM seine Blockzahl nach seinen Leerlauftakten und seinem Speicherstau hebt oder senkt.</translation>
    </message>
    <message>
        <source>Eligible warp</source>
        <translation>Bereiter Warp</translation>
    </message>
    <message>
        <source>An active warp whose next instruction could start in this cycle. Shown in pale green when the scheduler picked another.</source>
        <translation>Ein aktiver Warp, dessen nächster Befehl in diesem Takt starten könnte. Blassgrün, wenn der Scheduler einen anderen gewählt hat.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>The stretch of cycles over which a policy counts before it decides.</source>
        <translation>Die Spanne von Takten, über die eine Strategie zählt, bevor sie entscheidet.</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>A research proposal that tunes block counts and clocks during a run, either for speed or to save energy.</source>
        <translation>Ein Forschungsvorschlag, der Blockzahlen und Taktfrequenzen während eines Laufs regelt, entweder für Tempo oder zum Energiesparen.</translation>
    </message>
    <message>
        <source>Execution stall</source>
        <translation>Warten auf Rechenwerk</translation>
    </message>
    <message>
        <source>The warp needs the result of earlier arithmetic.</source>
        <translation>Der Warp braucht das Ergebnis einer früheren Rechnung.</translation>
    </message>
    <message>
        <source>Fetch stall</source>
        <translation>Warten auf Befehl (Fetch)</translation>
    </message>
    <message>
        <source>The warp&apos;s next instruction has not been fetched: it has just started or branched, or its buffer is empty.</source>
        <translation>Der nächste Befehl des Warps ist noch nicht geholt: Er hat gerade begonnen oder ist gesprungen, oder sein Puffer ist leer.</translation>
    </message>
    <message>
        <source>Global index</source>
        <translation>Globaler Index</translation>
    </message>
    <message>
        <source>A thread&apos;s position in the whole grid: its block&apos;s index times the block size, plus its index in the block.</source>
        <translation>Die Position eines Threads im ganzen Grid: der Index seines Blocks mal die Blockgröße plus sein Index im Block.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>All the blocks of one launch.</source>
        <translation>Alle Blöcke eines Starts.</translation>
    </message>
    <message>
        <source>Greedy, then oldest (GTO)</source>
        <translation>Gierig, dann ältester (GTO)</translation>
    </message>
    <message>
        <source>A scheduler that keeps issuing from one warp until it stalls, and then takes the oldest eligible warp.</source>
        <translation>Ein Scheduler, der bei einem Warp bleibt, bis dieser warten muss, und dann den ältesten bereiten nimmt.</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>32 hardware queues in place of one, so that a waiting kernel doesn&apos;t hold up other streams.</source>
        <translation>32 Hardware-Warteschlangen statt einer, damit ein wartender Kernel andere Streams nicht aufhält.</translation>
    </message>
    <message>
        <source>Independent thread scheduling</source>
        <translation>Unabhängiges Thread-Scheduling</translation>
    </message>
    <message>
        <source>From Volta on, each thread has its own program counter. Paths still take turns, but one can yield to another.</source>
        <translation>Ab Volta hat jeder Thread seinen eigenen Befehlszähler. Pfade wechseln sich weiter ab, aber einer kann einem anderen den Vortritt lassen.</translation>
    </message>
    <message>
        <source>Issued warp</source>
        <translation>Ausgegebener Warp</translation>
    </message>
    <message>
        <source>The eligible warp that a scheduler picked in this cycle. Its instruction starts.</source>
        <translation>Der bereite Warp, den ein Scheduler in diesem Takt gewählt hat. Sein Befehl startet.</translation>
    </message>
    <message>
        <source>Issue slot</source>
        <translation>Ausgabe-Slot</translation>
    </message>
    <message>
        <source>One scheduler&apos;s chance to start an instruction in one cycle. It is wasted when no warp is eligible.</source>
        <translation>Die Gelegenheit eines Schedulers, in einem Takt einen Befehl zu starten. Sie verfällt, wenn kein Warp bereit ist.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>A function that the GPU runs once for each thread of a launch.</source>
        <translation>Eine Funktion, die die GPU für jeden Thread eines Starts einmal ausführt.</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1-Cache</translation>
    </message>
    <message>
        <source>A small, fast cache in each SM. A load that finds its data there hits; otherwise it misses.</source>
        <translation>Ein kleiner, schneller Cache in jedem SM. Findet ein Ladebefehl dort seine Daten, ist das ein Treffer, sonst ein Fehlzugriff.</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2-Cache</translation>
    </message>
    <message>
        <source>A larger cache that all SMs share, in front of global memory.</source>
        <translation>Ein größerer Cache vor dem globalen Speicher, den alle SMs teilen.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>One of the 32 positions in a warp. Each holds one thread.</source>
        <translation>Eine der 32 Positionen in einem Warp. Jede hält einen Thread.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The cycles from an instruction&apos;s start until its result can be used. A GPU hides it by running other warps.</source>
        <translation>Die Takte vom Start eines Befehls, bis sein Ergebnis nutzbar ist. Eine GPU verdeckt sie, indem sie andere Warps ausführt.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>One start of a kernel, with a grid, a block size and arguments.</source>
        <translation>Ein Aufruf eines Kernels mit Grid, Blockgröße und Argumenten.</translation>
    </message>
    <message>
        <source>Launch bounds</source>
        <translation>Launch Bounds</translation>
    </message>
    <message>
        <source>__launch_bounds__ tells the compiler the block size and how many blocks should fit, so that it limits the registers.</source>
        <translation>__launch_bounds__ nennt dem Compiler die Blockgröße und die gewünschte Blockzahl, damit er die Register begrenzt.</translation>
    </message>
    <message>
        <source>Load/store unit</source>
        <translation>Lade-/Speichereinheit</translation>
    </message>
    <message>
        <source>The part of an SM that carries out memory accesses, in order, from a short queue.</source>
        <translation>Der Teil eines SM, der Speicherzugriffe der Reihe nach aus einer kurzen Warteschlange abarbeitet.</translation>
    </message>
    <message>
        <source>Loose round-robin (LRR)</source>
        <translation>Lockeres Reihum (LRR)</translation>
    </message>
    <message>
        <source>A scheduler that takes the next eligible warp after the one that issued last.</source>
        <translation>Ein Scheduler, der den nächsten bereiten Warp nach dem zuletzt ausgegebenen nimmt.</translation>
    </message>
    <message>
        <source>Memory-intensive</source>
        <translation>Speicherintensiv</translation>
    </message>
    <message>
        <source>A kernel that is limited by memory bandwidth.</source>
        <translation>Ein Kernel, den die Speicherbandbreite begrenzt.</translation>
    </message>
    <message>
        <source>Memory stall</source>
        <translation>Warten auf Speicher</translation>
    </message>
    <message>
        <source>The warp needs a value that is still on its way from memory.</source>
        <translation>Der Warp braucht einen Wert, der noch aus dem Speicher unterwegs ist.</translation>
    </message>
    <message>
        <source>Model time</source>
        <translation>Modellzeit</translation>
    </message>
    <message>
        <source>Cycles, microseconds and energy as this simulator works them out. Use them to compare runs; they are not measurements of hardware.</source>
        <translation>Takte, Mikrosekunden und Energie, wie dieser Simulator sie berechnet. Sie taugen zum Vergleich von Läufen und sind keine Messungen an Hardware.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Resident warps as a share of an SM&apos;s warp slots. Theoretical occupancy is the most that a launch&apos;s needs allow.</source>
        <translation>Residente Warps als Anteil an den Warp-Slots eines SM (Occupancy). Die theoretische Belegung ist das Höchste, was der Bedarf eines Starts erlaubt.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>A policy has paused the warp&apos;s block. It keeps its resources and issues nothing.</source>
        <translation>Eine Strategie hat den Block des Warps pausiert. Er behält seine Ressourcen und gibt nichts aus.</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s portable assembly language, which this simulator runs. The tool ptxas turns it into machine code and assigns registers.</source>
        <translation>NVIDIAs portable Assemblersprache, die dieser Simulator ausführt. Das Werkzeug ptxas macht daraus Maschinencode und teilt die Register zu.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Combining many values into one, such as their sum, in rounds that each halve their number.</source>
        <translation>Viele Werte zu einem zusammenfassen, etwa zu ihrer Summe, in Runden, die ihre Zahl jeweils halbieren.</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>A thread&apos;s own fastest storage. Every resident warp keeps its registers, which is why switching warps is free.</source>
        <translation>Der eigene, schnellste Speicher eines Threads. Jeder residente Warp behält seine Register; darum kostet der Warp-Wechsel nichts.</translation>
    </message>
    <message>
        <source>Round-robin, most room</source>
        <translation>Reihum, meister Platz</translation>
    </message>
    <message>
        <source>Two ways to place blocks: on the SMs in turn, as in textbooks, or on the SM that could hold the most, as measured on hardware.</source>
        <translation>Zwei Arten, Blöcke zu platzieren: der Reihe nach wie im Lehrbuch, oder auf dem SM, der die meisten fassen könnte, wie an Hardware gemessen.</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>Warp-Scheduler</translation>
    </message>
    <message>
        <source>The part of an SM that picks, in each cycle, one eligible warp to issue.</source>
        <translation>Der Teil eines SM, der in jedem Takt einen bereiten Warp zur Ausgabe wählt.</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>A quarter of a cache line: 32 bytes, the least that is fetched from memory.</source>
        <translation>Ein Viertel einer Cache-Line: 32 Bytes, das Kleinste, was aus dem Speicher geholt wird.</translation>
    </message>
    <message>
        <source>Predicate, select</source>
        <translation>Prädikat, Select</translation>
    </message>
    <message>
        <source>A predicate is a true-or-false value in each lane. A select uses it to pick one of two values, with no branch.</source>
        <translation>Ein Prädikat ist ein Wahrheitswert in jeder Lane. Ein Select wählt damit ohne Sprung einen von zwei Werten.</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Fast memory in the SM that a block&apos;s threads share. Its static size is fixed in the code, and its dynamic size at the launch.</source>
        <translation>Schneller Speicher im SM, den die Threads eines Blocks teilen. Seine statische Größe steht im Code, die dynamische wird beim Start festgelegt.</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>Streaming multiprocessor: one of a GPU&apos;s processors. It holds several blocks and interleaves their warps.</source>
        <translation>Streaming-Multiprozessor: einer der Prozessoren einer GPU. Er hält mehrere Blöcke und verschränkt deren Warps.</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>A value that the compiler moves to slow local memory because registers ran out. Spills are not modelled here.</source>
        <translation>Ein Wert, den der Compiler in langsamen lokalen Speicher auslagert, weil die Register nicht reichen. Spills werden hier nicht modelliert.</translation>
    </message>
    <message>
        <source>Reconvergence stack</source>
        <translation>Rekonvergenz-Stack</translation>
    </message>
    <message>
        <source>How a warp tracks its paths before Volta. Each entry has the next instruction, the point where it rejoins, and its lanes.</source>
        <translation>So verfolgt ein Warp vor Volta seine Pfade. Jeder Eintrag enthält den nächsten Befehl, den Treffpunkt und seine Lanes.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Wartetakt (Stall)</translation>
    </message>
    <message>
        <source>A cycle in which an active warp can&apos;t issue.</source>
        <translation>Ein Takt, in dem ein aktiver Warp nichts ausgeben kann.</translation>
    </message>
    <message>
        <source>Stand-in kernel</source>
        <translation>Ersatz-Kernel</translation>
    </message>
    <message>
        <source>Runs in place of an imported kernel whose code is missing. Its occupancy is real; it is never given a time.</source>
        <translation>Läuft anstelle eines importierten Kernels, dessen Code fehlt. Seine Belegung ist echt; eine Zeit erhält er nie.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>A queue of launches that run in order. Launches in different streams may overlap.</source>
        <translation>Eine Folge von Starts, die der Reihe nach laufen. Starts in verschiedenen Streams dürfen sich überlappen.</translation>
    </message>
    <message>
        <source>Textbook GPU</source>
        <translation>Lehrbuch-GPU</translation>
    </message>
    <message>
        <source>The simplified GPU of tutorials: plain division, four SMs, one scheduler each, and short latencies.</source>
        <translation>Die vereinfachte GPU der Tutorials: einfache Division, vier SMs mit je einem Scheduler und kurze Latenzen.</translation>
    </message>
    <message>
        <source>Thrashing</source>
        <translation>Thrashing</translation>
    </message>
    <message>
        <source>Data is pushed out of a cache before it is used again, so nearly every access misses.</source>
        <translation>Daten werden aus einem Cache verdrängt, bevor sie wieder gebraucht werden, sodass fast jeder Zugriff fehlgeht.</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>One run of a kernel, with its own index and registers.</source>
        <translation>Eine Ausführung eines Kernels mit eigenem Index und eigenen Registern.</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gedrosselt</translation>
    </message>
    <message>
        <source>CTA throttling</source>
        <translation>CTA-Drosselung</translation>
    </message>
    <message>
        <source>Running fewer blocks on an SM than would fit, to ease the pressure on caches and memory.</source>
        <translation>Weniger Blöcke auf einem SM laufen lassen, als passen würden, um Caches und Speicher zu entlasten.</translation>
    </message>
    <message>
        <source>Two-level scheduler</source>
        <translation>Zweistufiger Scheduler</translation>
    </message>
    <message>
        <source>Only a small pool of warps competes to issue. One that waits for memory is swapped for another.</source>
        <translation>Nur eine kleine Gruppe von Warps bewirbt sich um die Ausgabe. Wer auf Speicher wartet, wird gegen einen anderen getauscht.</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>Ungesättigt</translation>
    </message>
    <message>
        <source>A kernel whose warps mostly wait for data while no unit is full.</source>
        <translation>Ein Kernel, dessen Warps meist auf Daten warten, während keine Einheit voll ist.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>32 consecutive threads of a block, which run each instruction together.</source>
        <translation>32 aufeinanderfolgende Threads eines Blocks, die jeden Befehl gemeinsam ausführen.</translation>
    </message>
    <message>
        <source>Warp efficiency</source>
        <translation>Warp-Effizienz</translation>
    </message>
    <message>
        <source>The lanes at work in an average issued instruction, as a share of 32.</source>
        <translation>Die arbeitenden Lanes eines durchschnittlichen ausgegebenen Befehls als Anteil von 32.</translation>
    </message>
    <message>
        <source>Warp slot</source>
        <translation>Warp-Slot</translation>
    </message>
    <message>
        <source>An SM&apos;s place for one resident warp. Occupancy is the share of slots in use.</source>
        <translation>Der Platz eines SM für einen residenten Warp. Die Belegung ist der Anteil genutzter Slots.</translation>
    </message>
    <message>
        <source>Wave, tail</source>
        <translation>Welle, Rest</translation>
    </message>
    <message>
        <source>A wave is as many blocks as the whole GPU holds at once. A last wave that is only part full is the tail.</source>
        <translation>Eine Welle sind so viele Blöcke, wie die ganze GPU auf einmal fasst. Eine nur teilweise volle letzte Welle ist der Rest.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The warp is ready to load, and CCWS bars it, to keep other warps&apos; lines in the L1.</source>
        <translation>Der Warp ist bereit zu laden, und CCWS hält ihn auf, damit die Lines anderer Warps im L1 bleiben.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Two threads use one place in memory, one of them writes, and nothing orders them. The result can change from run to run.</source>
        <translation>Zwei Threads nutzen dieselbe Speicherstelle, einer schreibt, und nichts ordnet sie. Das Ergebnis kann sich von Lauf zu Lauf ändern.</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>The most operations a second that a GPU can reach. With few operations per byte, memory sets the limit; with many, arithmetic does.</source>
        <translation>Die meisten Operationen je Sekunde, die eine GPU erreichen kann. Bei wenigen Operationen je Byte begrenzt der Speicher, bei vielen die Rechenleistung.</translation>
    </message>
    <message>
        <source>The warp is ready, but the unit that it needs is full.</source>
        <translation>Der Warp ist bereit, aber die Einheit, die er braucht, ist voll.</translation>
    </message>
</context>
<context>
    <name>GlossaryPane</name>
    <message>
        <source>Search the glossary</source>
        <translation>Im Glossar suchen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
</context>
<context>
    <name>GpuTable</name>
    <message>
        <source>This launch on every GPU</source>
        <translation>Dieser Start auf jeder GPU</translation>
    </message>
    <message>
        <source>This launch on</source>
        <translation>Dieser Start auf</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>can&apos;t launch</source>
        <translation>kein Start</translation>
    </message>
    <message>
        <source>This guessed launch on</source>
        <translation>Dieser geratene Start auf</translation>
    </message>
</context>
<context>
    <name>GpuText</name>
    <message>
        <source>This GPU was never built: compare its times only with each other.</source>
        <translation>Diese GPU wurde nie gebaut: Vergleichen Sie ihre Zeiten nur untereinander.</translation>
    </message>
    <message>
        <source>Times follow the GPGPU-Sim simulator, and not a real card.</source>
        <translation>Die Zeiten folgen dem Simulator GPGPU-Sim, nicht einer echten Karte.</translation>
    </message>
    <message>
        <source>Times were never checked against this card.</source>
        <translation>Die Zeiten wurden nie an dieser Karte geprüft.</translation>
    </message>
    <message>
        <source>Its chip and clocks are the %1&apos;s.</source>
        <translation>Chip und Takte sind die der %1.</translation>
    </message>
    <message>
        <source>These figures of the card are guesses: %1.</source>
        <translation>Diese Werte der Karte sind geraten: %1.</translation>
    </message>
    <message>
        <source>On %1 timings of cards with its SM, the model is off by %2% on average, and %3% at worst.</source>
        <translation>Bei %1 gemessenen Zeiten von Karten mit diesem SM weicht das Modell im Mittel um %2 % ab, höchstens um %3 %.</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>This is a student copy. Use the teacher&apos;s own lesson.</source>
        <translation>Dies ist eine Kopie für Studierende. Nehmen Sie die Lektion der Lehrperson.</translation>
    </message>
    <message>
        <source>There is no lesson with a question to mark.</source>
        <translation>Es gibt keine Lektion mit einer Frage zum Bewerten.</translation>
    </message>
    <message>
        <source>It holds other work. Save under another name.</source>
        <translation>Sie enthält andere Arbeit. Speichern Sie unter anderem Namen.</translation>
    </message>
    <message>
        <source>There are no files to mark.</source>
        <translation>Es gibt keine Dateien zum Bewerten.</translation>
    </message>
    <message>
        <source>It holds another lesson, or its steps were edited.</source>
        <translation>Sie enthält eine andere Lektion, oder ihre Schritte wurden geändert.</translation>
    </message>
    <message>
        <source>Edited steps, marked as the teacher set them: %1.</source>
        <translation>Geänderte Schritte, bewertet wie von der Lehrperson gestellt: %1.</translation>
    </message>
    <message>
        <source>It also holds code that was not compiled, which is not marked.</source>
        <translation>Sie enthält auch nicht übersetzten Code, der nicht bewertet wird.</translation>
    </message>
</context>
<context>
    <name>GradesDialog</name>
    <message>
        <source>A column for each step. Hover over a 0 for its reason.</source>
        <translation>Eine Spalte je Schritt. Zeigen Sie auf eine 0, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Submission</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>GraphPane</name>
    <message>
        <source>From %1
Instructions that run one after another: %2</source>
        <translation>Ab %1
Befehle, die nacheinander laufen: %2</translation>
    </message>
    <message>
        <source>This warp never goes here.</source>
        <translation>Dieser Warp kommt nie hierher.</translation>
    </message>
    <message>
        <source>Lanes running: %1</source>
        <translation>Laufende Lanes: %1</translation>
    </message>
    <message>
        <source>Lanes waiting: %1</source>
        <translation>Wartende Lanes: %1</translation>
    </message>
</context>
<context>
    <name>GridMap</name>
    <message>
        <source>Showing blocks %1 to %2 of %3</source>
        <translation>Blöcke %1 bis %2 von %3</translation>
    </message>
    <message>
        <source>Branch efficiency</source>
        <translation>Sprungeffizienz</translation>
    </message>
    <message>
        <source>Warp efficiency</source>
        <translation>Warp-Effizienz</translation>
    </message>
    <message>
        <source>Block %1, warp %2
Orange warps split at some branch. Click to follow one.</source>
        <translation>Block %1, Warp %2
Orange Warps teilen sich an einer Verzweigung. Klicken Sie, um einem zu folgen.</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Threads and registers</source>
        <translation>Threads und Register</translation>
    </message>
    <message>
        <source>Threads and shared memory</source>
        <translation>Threads und Shared Memory</translation>
    </message>
    <message>
        <source>Registers and shared memory</source>
        <translation>Register und Shared Memory</translation>
    </message>
    <message>
        <source>Occupancy over two sliders</source>
        <translation>Belegung über zwei Regler</translation>
    </message>
    <message>
        <source>The heat map&apos;s axes</source>
        <translation>Die Achsen der Heatmap</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>Farblegende</translation>
    </message>
    <message>
        <source>can&apos;t</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 threads, %2 registers, %3</source>
        <translation>%1 Threads, %2 Register, %3</translation>
    </message>
</context>
<context>
    <name>HomeworkPane</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Student copy…</source>
        <translation>Kopie für Studierende…</translation>
    </message>
    <message>
        <source>Grade…</source>
        <translation>Bewerten…</translation>
    </message>
    <message>
        <source>Export a student copy</source>
        <translation>Eine Kopie für Studierende exportieren</translation>
    </message>
    <message>
        <source>Lessons (*.warpglass)</source>
        <translation>Lektionen (*.warpglass)</translation>
    </message>
    <message>
        <source>The folder of submissions</source>
        <translation>Der Ordner mit den Abgaben</translation>
    </message>
    <message>
        <source>Wrote %1, with no answers in it.</source>
        <translation>%1 wurde geschrieben, ohne Antworten.</translation>
    </message>
    <message>
        <source>Checking the lesson…</source>
        <translation>Die Lektion wird geprüft…</translation>
    </message>
    <message>
        <source>Marked %1 of %2</source>
        <translation>%1 von %2 bewertet</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Use these figures</source>
        <translation>Diese Werte verwenden</translation>
    </message>
    <message>
        <source>Kernels found</source>
        <translation>Gefundene Kernel</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 Register</translation>
    </message>
    <message>
        <source>%1 shared</source>
        <translation>%1 Shared Memory</translation>
    </message>
    <message>
        <source>spills %1</source>
        <translation>Spills %1</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Attach to the open kernel, %1, in place of its own figures</source>
        <translation>Dem offenen Kernel %1 anstelle seiner eigenen Werte zuordnen</translation>
    </message>
    <message>
        <source>The text doesn&apos;t name the card: choose yours.</source>
        <translation>Der Text nennt die Karte nicht: Wählen Sie Ihre.</translation>
    </message>
    <message>
        <source>The text gives neither the card nor the block: set both below.</source>
        <translation>Der Text nennt weder Karte noch Block: Geben Sie beides unten an.</translation>
    </message>
    <message>
        <source>Import the figures of a kernel or a GPU</source>
        <translation>Die Werte eines Kernels oder einer GPU importieren</translation>
    </message>
    <message>
        <source>Paste the output of nvcc -Xptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute or deviceQuery.</source>
        <translation>Fügen Sie die Ausgabe von nvcc -Xptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute oder deviceQuery ein.</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 SMs</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>The GPU takes these figures from the text: %1</source>
        <translation>Die GPU übernimmt diese Werte aus dem Text: %1</translation>
    </message>
    <message>
        <source>Neither this GPU nor its architecture is known.</source>
        <translation>Weder diese GPU noch ihre Architektur ist bekannt.</translation>
    </message>
</context>
<context>
    <name>InsideSm</name>
    <message>
        <source>This scheduler has no warp now</source>
        <translation>Dieser Scheduler hat gerade keinen Warp</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Der Lauf ist zu Ende.</translation>
    </message>
    <message>
        <source>Its warp slots are empty.</source>
        <translation>Seine Warp-Slots sind leer.</translation>
    </message>
    <message>
        <source>No warp issues: %1</source>
        <translation>Kein Warp gibt aus: %1</translation>
    </message>
    <message>
        <source>The issue slot of this cycle is lost.</source>
        <translation>Der Ausgabe-Slot dieses Takts ist verloren.</translation>
    </message>
    <message>
        <source>Warp %1 issues while %2</source>
        <translation>Warp %1 gibt aus; %2</translation>
    </message>
    <message>
        <source>Switching costs nothing: every warp keeps its own registers.</source>
        <translation>Der Wechsel kostet nichts: Jeder Warp behält seine Register.</translation>
    </message>
    <message>
        <source>Warp %1 issues, and is alone here</source>
        <translation>Warp %1 gibt aus und ist hier allein</translation>
    </message>
    <message>
        <source>Warp %1 could go too, but there is one issue slot.</source>
        <translation>Warp %1 könnte auch, aber es gibt nur einen Ausgabe-Slot.</translation>
    </message>
    <message>
        <source>ALU, %1 cycles for an add</source>
        <translation>ALU, %1 Takte je Addition</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>Spezialfunktionen</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>Load/store queue</source>
        <translation>Lade-/Speicherschlange</translation>
    </message>
    <message>
        <source>Resident warps, each with its next instruction</source>
        <translation>Residente Warps mit ihrem nächsten Befehl</translation>
    </message>
    <message>
        <source>a result wakes its warp</source>
        <translation>ein Ergebnis weckt seinen Warp</translation>
    </message>
    <message>
        <source>No warp runs in this slot.</source>
        <translation>In diesem Slot läuft kein Warp.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Scheduler %1</source>
        <translation>Scheduler %1</translation>
    </message>
    <message>
        <source>Warp %1: %2 on %3</source>
        <translation>Warp %1: %2 in %3</translation>
    </message>
    <message>
        <source>Issued in cycle %1, done in cycle %2.</source>
        <translation>Ausgegeben in Takt %1, fertig in Takt %2.</translation>
    </message>
    <message>
        <source>Another scheduler&apos;s warp: the SM&apos;s schedulers share this unit.</source>
        <translation>Ein Warp eines anderen Schedulers: Die Scheduler des SM teilen sich diese Einheit.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 Takte</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1, shared</source>
        <translation>L1, Shared</translation>
    </message>
    <message>
        <source>requests ↑</source>
        <translation>Anfragen ↑</translation>
    </message>
    <message>
        <source>↓ data</source>
        <translation>↓ Daten</translation>
    </message>
    <message>
        <source>Cycle %1. Click to go there.</source>
        <translation>Takt %1. Klicken Sie, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>Slots used: %1 of the last %2</source>
        <translation>Genutzte Slots: %1 der letzten %2</translation>
    </message>
</context>
<context>
    <name>KernelPicker</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Type to search.</source>
        <translation>Tippen, um zu suchen.</translation>
    </message>
    <message>
        <source>Stand-in for %1</source>
        <translation>Ersatz für %1</translation>
    </message>
</context>
<context>
    <name>LanesPane</name>
    <message>
        <source>Lane %1, thread %2: %3</source>
        <translation>Lane %1, Thread %2: %3</translation>
    </message>
    <message>
        <source>Switched off: this lane is on another path.</source>
        <translation>Abgeschaltet: Diese Lane ist auf einem anderen Pfad.</translation>
    </message>
    <message>
        <source>writes %1 = %2</source>
        <translation>schreibt %1 = %2</translation>
    </message>
    <message>
        <source>reads %1 = %2</source>
        <translation>liest %1 = %2</translation>
    </message>
    <message>
        <source>The kernel&apos;s arguments are made up.</source>
        <translation>Die Argumente des Kernels sind erfunden.</translation>
    </message>
    <message>
        <source>The warp&apos;s whole run: %1 instructions. Height is the lanes at work.</source>
        <translation>Der ganze Lauf des Warps: %1 Befehle. Die Höhe zeigt die arbeitenden Lanes.</translation>
    </message>
    <message>
        <source>first %1</source>
        <translation>erste %1</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>ganzer Lauf</translation>
    </message>
</context>
<context>
    <name>LaunchForm</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Edited. Restore its figures</source>
        <translation>Geändert. Werte zurücksetzen</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Warp scheduler</source>
        <translation>Warp-Scheduler</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>Rekonvergenz</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
</context>
<context>
    <name>LaunchPanel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Back to the kernel&apos;s figures</source>
        <translation>Zu den Werten des Kernels</translation>
    </message>
    <message>
        <source>More settings ›</source>
        <translation>Weitere Einstellungen ›</translation>
    </message>
    <message>
        <source>Its %1 registers are an estimate.</source>
        <translation>Seine %1 Register sind geschätzt.</translation>
    </message>
    <message>
        <source>ptxas gives it %1 registers.</source>
        <translation>ptxas gibt ihm %1 Register.</translation>
    </message>
    <message>
        <source>Its %1 registers were imported.</source>
        <translation>Seine %1 Register sind importiert.</translation>
    </message>
    <message>
        <source>Yours are a what-if, with no spills.</source>
        <translation>Ihre Zahl ist eine Annahme, ohne Spills.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Choose a class…</source>
        <translation>Klasse wählen…</translation>
    </message>
    <message>
        <source>Cache-sensitive</source>
        <translation>Cache-empfindlich</translation>
    </message>
    <message>
        <source>Compute-intensive</source>
        <translation>Rechenintensiv</translation>
    </message>
    <message>
        <source>Memory-intensive</source>
        <translation>Speicherintensiv</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>Ungesättigt</translation>
    </message>
    <message>
        <source>Changes midway</source>
        <translation>Wechselt unterwegs</translation>
    </message>
    <message>
        <source>‹ Only the sliders</source>
        <translation>‹ Nur die Regler</translation>
    </message>
    <message>
        <source>With %1, each thread spills %2 to local memory, which takes time.</source>
        <translation>Mit %1 lagert jeder Thread %2 in lokalen Speicher aus, was Zeit kostet.</translation>
    </message>
</context>
<context>
    <name>LaunchStrip</name>
    <message>
        <source>Launches and copies</source>
        <translation>Starts und Kopien</translation>
    </message>
    <message>
        <source>Launches and copies, in order</source>
        <translation>Starts und Kopien, der Reihe nach</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Früher</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Später ›</translation>
    </message>
    <message>
        <source>%1, stream %2</source>
        <translation>%1, Stream %2</translation>
    </message>
    <message>
        <source>Its data was not kept, so it can&apos;t be opened.</source>
        <translation>Seine Daten wurden nicht behalten, daher lässt er sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Wider takes longer. A click opens a launch in every tab.</source>
        <translation>Breiter dauert länger. Ein Klick öffnet einen Start in allen Reitern.</translation>
    </message>
    <message>
        <source>Not timed.</source>
        <translation>Nicht gemessen.</translation>
    </message>
    <message>
        <source>About %1 µs, by estimate.</source>
        <translation>Etwa %1 µs, geschätzt.</translation>
    </message>
    <message>
        <source>%1 µs of model time.</source>
        <translation>%1 µs Modellzeit.</translation>
    </message>
    <message>
        <source>The program launched and copied nothing.</source>
        <translation>Das Programm hat nichts gestartet und nichts kopiert.</translation>
    </message>
    <message>
        <source>They appear once main() has run.</source>
        <translation>Sie erscheinen, sobald main() gelaufen ist.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>To open it, open the file that has its kernel, and run that.</source>
        <translation>Um ihn zu öffnen, öffnen Sie die Datei mit seinem Kernel und führen Sie diese aus.</translation>
    </message>
</context>
<context>
    <name>LessonContents</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add the current state as a step</source>
        <translation>Aktuellen Stand als Schritt anfügen</translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation>Titel des Schritts</translation>
    </message>
    <message>
        <source>The step&apos;s text</source>
        <translation>Text des Schritts</translation>
    </message>
    <message>
        <source>You can use **bold**, *italic*, `code`, glossary links such as [warps](warp), and figures of the run such as {occupancy}.</source>
        <translation>Möglich sind **fett**, *kursiv*, `Code`, Glossar-Links wie [Warps](warp) und Werte des Laufs wie {occupancy}.</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>Give this step the current state</source>
        <translation>Diesem Schritt den aktuellen Stand geben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close the lessons</source>
        <translation>Lektionen schließen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>Lektion schreiben</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Als Lernende ausprobieren</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>Diese Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Copy into my own lesson</source>
        <translation>In meine Lektion kopieren</translation>
    </message>
    <message>
        <source>Show all panes and controls</source>
        <translation>Alle Felder und Regler zeigen</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Occupancy, %</source>
        <translation>Belegung, %</translation>
    </message>
    <message>
        <source>Blocks per SM</source>
        <translation>Blöcke je SM</translation>
    </message>
    <message>
        <source>Warps per SM</source>
        <translation>Warps je SM</translation>
    </message>
    <message>
        <source>Warps per block</source>
        <translation>Warps je Block</translation>
    </message>
    <message>
        <source>Blocks in the grid</source>
        <translation>Blöcke im Grid</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Model cycles</source>
        <translation>Modelltakte</translation>
    </message>
    <message>
        <source>Achieved occupancy, %</source>
        <translation>Erreichte Belegung, %</translation>
    </message>
    <message>
        <source>Issue slots used, %</source>
        <translation>Genutzte Ausgabe-Slots, %</translation>
    </message>
    <message>
        <source>Warp efficiency, %</source>
        <translation>Warp-Effizienz, %</translation>
    </message>
    <message>
        <source>Branch efficiency, %</source>
        <translation>Sprungeffizienz, %</translation>
    </message>
    <message>
        <source>Warps that split</source>
        <translation>Geteilte Warps</translation>
    </message>
    <message>
        <source>L1 misses, %</source>
        <translation>L1-Fehlzugriffe, %</translation>
    </message>
    <message>
        <source>Cache lines per access</source>
        <translation>Cache-Lines je Zugriff</translation>
    </message>
    <message>
        <source>Bank passes per access</source>
        <translation>Bankdurchgänge je Zugriff</translation>
    </message>
    <message>
        <source>Kernels at once</source>
        <translation>Gleichzeitige Kernel</translation>
    </message>
    <message>
        <source>Block target per SM</source>
        <translation>Blockziel je SM</translation>
    </message>
    <message>
        <source>Core clock, %</source>
        <translation>Kerntakt, %</translation>
    </message>
    <message>
        <source>Memory clock, %</source>
        <translation>Speichertakt, %</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Energy, %</source>
        <translation>Energie, %</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>Rows of a block per warp</source>
        <translation>Blockzeilen je Warp</translation>
    </message>
    <message>
        <source>Model time, µs</source>
        <translation>Modellzeit, µs</translation>
    </message>
    <message>
        <source>Model energy, µJ</source>
        <translation>Modellenergie, µJ</translation>
    </message>
    <message>
        <source>Issues per SM and cycle</source>
        <translation>Ausgaben je SM und Takt</translation>
    </message>
    <message>
        <source>Warps eligible, %</source>
        <translation>Bereite Warps, %</translation>
    </message>
    <message>
        <source>Warps waiting for memory, %</source>
        <translation>Auf Speicher wartende Warps, %</translation>
    </message>
    <message>
        <source>Warps at a barrier, %</source>
        <translation>Warps an einer Barriere, %</translation>
    </message>
    <message>
        <source>Warps waiting for fetch, %</source>
        <translation>Auf Befehle wartende Warps, %</translation>
    </message>
    <message>
        <source>Warps throttled, %</source>
        <translation>Gedrosselte Warps, %</translation>
    </message>
    <message>
        <source>Lead of the first warp, %</source>
        <translation>Vorsprung des ersten Warps, %</translation>
    </message>
    <message>
        <source>DRAM bandwidth used, %</source>
        <translation>Genutzte DRAM-Bandbreite, %</translation>
    </message>
    <message>
        <source>Blocks that end out of order</source>
        <translation>Blöcke, die außer der Reihe enden</translation>
    </message>
    <message>
        <source>SMs outvoted in the first epoch</source>
        <translation>In der ersten Epoche überstimmte SMs</translation>
    </message>
    <message>
        <source>Sectors over the ideal</source>
        <translation>Sektoren im Verhältnis zum Ideal</translation>
    </message>
    <message>
        <source>Bank passes over the ideal</source>
        <translation>Bankdurchgänge im Verhältnis zum Ideal</translation>
    </message>
    <message>
        <source>Global accesses per warp</source>
        <translation>Globale Zugriffe je Warp</translation>
    </message>
    <message>
        <source>Shared accesses per warp</source>
        <translation>Shared-Zugriffe je Warp</translation>
    </message>
    <message>
        <source>Findings of the checkers</source>
        <translation>Befunde der Prüfer</translation>
    </message>
    <message>
        <source>Occupancy of the fastest block size, %</source>
        <translation>Belegung der schnellsten Blockgröße, %</translation>
    </message>
    <message>
        <source>%1: %2 (goal: %3)</source>
        <translation>%1: %2 (Ziel: %3)</translation>
    </message>
    <message>
        <source>The urgent kernel&apos;s wait, µs</source>
        <translation>Wartezeit des dringenden Kernels, µs</translation>
    </message>
    <message>
        <source>State that is saved, KiB</source>
        <translation>Gesicherter Zustand, KiB</translation>
    </message>
    <message>
        <source>Time to save it, µs</source>
        <translation>Zeit zum Sichern, µs</translation>
    </message>
    <message>
        <source>Time to restore it, µs</source>
        <translation>Zeit zum Zurückladen, µs</translation>
    </message>
    <message>
        <source>State of a full SM, KiB</source>
        <translation>Zustand eines vollen SM, KiB</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Level 1: threads into warps</source>
        <translation>Ebene 1: Threads zu Warps</translation>
    </message>
    <message>
        <source>Threads come in groups called [blocks](block), whose size you choose. The GPU cuts each block into [warps](warp) of 32 threads. A warp moves as one: its threads run the same instruction at the same time.</source>
        <translation>Threads kommen in Gruppen, den [Blöcken](block), deren Größe Sie wählen. Die GPU zerlegt jeden Block in [Warps](warp) zu 32 Threads. Ein Warp bewegt sich als Ganzes: Seine Threads führen zur selben Zeit denselben Befehl aus.</translation>
    </message>
    <message>
        <source>How many warps does a block of 128 threads make?</source>
        <translation>Wie viele Warps ergibt ein Block mit 128 Threads?</translation>
    </message>
    <message>
        <source>128 ÷ 32 = {warps_per_block}. Drag **Threads per block** and watch the rows come and go.</source>
        <translation>128 ÷ 32 = {warps_per_block}. Ziehen Sie an **Threads je Block** und sehen Sie Zeilen kommen und gehen.</translation>
    </message>
    <message>
        <source>Level 2: blocks onto SMs</source>
        <translation>Ebene 2: Blöcke auf SMs</translation>
    </message>
    <message>
        <source>A GPU is made of processors called [SMs](sm). Each block goes whole to one SM, where each of its warps takes a [warp slot](warp-slot). Blocks that don&apos;t fit wait their turn.

The share of slots in use is called [occupancy](occupancy).</source>
        <translation>Eine GPU besteht aus Prozessoren, den [SMs](sm). Jeder Block geht als Ganzes auf einen SM, wo jeder seiner Warps einen [Warp-Slot](warp-slot) belegt. Blöcke, die nicht passen, warten.

Der Anteil genutzter Slots heißt [Belegung](occupancy).</translation>
    </message>
    <message>
        <source>Level 3: cycle by cycle</source>
        <translation>Ebene 3: Takt für Takt</translation>
    </message>
    <message>
        <source>Level 4: several kernels</source>
        <translation>Ebene 4: mehrere Kernel</translation>
    </message>
    <message>
        <source>A program can hand the GPU several kernels. Those in one [stream](stream) run in order; those in different streams may overlap, as the bars at the top show.</source>
        <translation>Ein Programm kann der GPU mehrere Kernel übergeben. Die in einem [Stream](stream) laufen der Reihe nach; die in verschiedenen Streams dürfen sich überlappen, wie die Balken oben zeigen.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>A block also needs [registers](registers) and [shared memory](shared-memory), and an SM has only so much of each. The three sliders set what a block needs.</source>
        <translation>Ein Block braucht auch [Register](registers) und [Shared Memory](shared-memory), und ein SM hat von beidem nur begrenzt viel. Die drei Regler bestimmen, was ein Block braucht.</translation>
    </message>
    <message>
        <source>Move a slider until every warp slot is used.</source>
        <translation>Bewegen Sie einen Regler, bis jeder Warp-Slot genutzt ist.</translation>
    </message>
    <message>
        <source>Less shared memory per block lets more blocks in; larger blocks bring more warps for the same memory.</source>
        <translation>Weniger Shared Memory je Block lässt mehr Blöcke herein; größere Blöcke bringen mehr Warps für denselben Speicher.</translation>
    </message>
    <message>
        <source>Threads into warps</source>
        <translation>Threads zu Warps</translation>
    </message>
    <message>
        <source>Always 32 at a time</source>
        <translation>Immer 32 auf einmal</translation>
    </message>
    <message>
        <source>A [warp](warp) is 32 consecutive threads of one block. Warps never span blocks, so a block&apos;s last warp may be part empty.</source>
        <translation>Ein [Warp](warp) sind 32 aufeinanderfolgende Threads eines Blocks. Warps reichen nie über Blöcke hinweg, also kann der letzte Warp eines Blocks teilweise leer sein.</translation>
    </message>
    <message>
        <source>How many warps does a block of 100 threads take?</source>
        <translation>Wie viele Warps belegt ein Block mit 100 Threads?</translation>
    </message>
    <message>
        <source>It takes {warps_per_block}. The last has 4 threads and 28 idle [lanes](lane), yet takes a whole slot. So choose multiples of 32.</source>
        <translation>Er belegt {warps_per_block}. Der letzte hat 4 Threads und 28 untätige [Lanes](lane), braucht aber einen ganzen Slot. Wählen Sie also Vielfache von 32.</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <translation>Zwei Dimensionen</translation>
    </message>
    <message>
        <source>A 2-D block is first laid out row by row: linear ID = x + y × width. Then it is cut every 32 threads.</source>
        <translation>Ein 2-D-Block wird erst Zeile für Zeile aufgereiht: lineare ID = x + y × Breite. Dann wird er alle 32 Threads geschnitten.</translation>
    </message>
    <message>
        <source>The first two rows</source>
        <translation>Die ersten zwei Zeilen</translation>
    </message>
    <message>
        <source>The first two columns</source>
        <translation>Die ersten zwei Spalten</translation>
    </message>
    <message>
        <source>A patch of 8×4</source>
        <translation>Ein Feld von 8×4</translation>
    </message>
    <message>
        <source>In a 16×16 block, which threads make up warp 0?</source>
        <translation>Welche Threads bilden in einem 16×16-Block den Warp 0?</translation>
    </message>
    <message>
        <source>x runs fastest, so two rows of 16 fill a warp. Change X and Y to see other cuts.</source>
        <translation>x läuft am schnellsten, also füllen zwei Zeilen zu 16 einen Warp. Ändern Sie X und Y für andere Schnitte.</translation>
    </message>
    <message>
        <source>Which element is mine?</source>
        <translation>Welches Element ist meins?</translation>
    </message>
    <message>
        <source>Each block counts its threads from 0. To find its own data, a thread works out its [global index](global-index):

`blockIdx.x * blockDim.x + threadIdx.x`</source>
        <translation>Jeder Block zählt seine Threads ab 0. Um seine Daten zu finden, berechnet ein Thread seinen [globalen Index](global-index):

`blockIdx.x * blockDim.x + threadIdx.x`</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>133</source>
        <translation>133</translation>
    </message>
    <message>
        <source>640</source>
        <translation>640</translation>
    </message>
    <message>
        <source>With blocks of 128, what is the global index of thread 5 in block 1?</source>
        <translation>Welchen globalen Index hat Thread 5 in Block 1 bei Blöcken zu 128?</translation>
    </message>
    <message>
        <source>1 × 128 + 5 = 133. Hover over any thread of this block to see its sum.</source>
        <translation>1 × 128 + 5 = 133. Zeigen Sie auf einen Thread dieses Blocks, um seine Rechnung zu sehen.</translation>
    </message>
    <message>
        <source>Covering the problem</source>
        <translation>Das Problem abdecken</translation>
    </message>
    <message>
        <source>The [grid](grid) must hold a thread for every element, so its size is rounded up. The spare threads skip the work with `if (i &lt; n)`.</source>
        <translation>Das [Grid](grid) muss für jedes Element einen Thread haben, also wird seine Größe aufgerundet. Die überzähligen Threads überspringen die Arbeit mit `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>How many blocks of 512 cover 2000 elements?</source>
        <translation>Wie viele Blöcke zu 512 decken 2000 Elemente ab?</translation>
    </message>
    <message>
        <source>It takes {grid_blocks}, which leaves 48 threads spare. Only the warp shown here has threads on both sides of the check.</source>
        <translation>Es sind {grid_blocks}, 48 Threads bleiben übrig. Nur der hier gezeigte Warp hat Threads auf beiden Seiten der Prüfung.</translation>
    </message>
    <message>
        <source>Blocks onto SMs</source>
        <translation>Blöcke auf SMs</translation>
    </message>
    <message>
        <source>Dealing out blocks</source>
        <translation>Blöcke austeilen</translation>
    </message>
    <message>
        <source>The [block distributor](distributor) deals blocks to the SMs in turn, [round-robin](round-robin), until none has room. When a block ends, a waiting one takes its place. Watch the block numbers in the chip.</source>
        <translation>Der [Blockverteiler](distributor) teilt den SMs [reihum](round-robin) Blöcke aus, bis keiner mehr Platz hat. Endet ein Block, rückt ein wartender nach. Achten Sie auf die Blocknummern im Chip.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>One full load of the chip is a [wave](wave). This GPU has 4 SMs, and each holds 4 of these blocks.</source>
        <translation>Eine volle Ladung des Chips ist eine [Welle](wave). Diese GPU hat 4 SMs, und jeder fasst 4 dieser Blöcke.</translation>
    </message>
    <message>
        <source>How many waves do 40 blocks need, counting a partial one?</source>
        <translation>Wie viele Wellen brauchen 40 Blöcke, eine angebrochene mitgezählt?</translation>
    </message>
    <message>
        <source>16 blocks fit at once, so it takes {waves}. The last is half empty, and the SMs are then underused.</source>
        <translation>16 Blöcke passen zugleich, also sind es {waves}. Die letzte ist halb leer, und die SMs sind dann nicht ausgelastet.</translation>
    </message>
    <message>
        <source>The same grid on more SMs</source>
        <translation>Dasselbe Grid auf mehr SMs</translation>
    </message>
    <message>
        <source>Here are the same 40 blocks on a chip with 10 SMs. The kernel has not changed at all.</source>
        <translation>Hier sind dieselben 40 Blöcke auf einem Chip mit 10 SMs. Der Kernel ist völlig unverändert.</translation>
    </message>
    <message>
        <source>How many waves now?</source>
        <translation>Wie viele Wellen sind es jetzt?</translation>
    </message>
    <message>
        <source>Just {waves}, and the run is {speedup} times as fast in the model. Blocks are independent, so one program suits small and large GPUs alike.</source>
        <translation>Nur {waves}, und der Lauf ist im Modell {speedup}-mal so schnell. Blöcke sind unabhängig, also passt ein Programm auf kleine wie große GPUs.</translation>
    </message>
    <message>
        <source>No promised order</source>
        <translation>Keine zugesagte Reihenfolge</translation>
    </message>
    <message>
        <source>Yes: all blocks run at once</source>
        <translation>Ja: Alle Blöcke laufen zugleich</translation>
    </message>
    <message>
        <source>No: it might wait for ever</source>
        <translation>Nein: Er könnte ewig warten</translation>
    </message>
    <message>
        <source>May block 0 wait in a loop for a value that block 39 writes?</source>
        <translation>Darf Block 0 in einer Schleife auf einen Wert warten, den Block 39 schreibt?</translation>
    </message>
    <message>
        <source>Block 39 may not start until others end. If those all wait for it, none ever does: a [deadlock](deadlock).</source>
        <translation>Block 39 startet womöglich erst, wenn andere enden. Warten die alle auf ihn, endet keiner: ein [Deadlock](deadlock).</translation>
    </message>
    <message>
        <source>Why a block stays put</source>
        <translation>Warum ein Block bleibt, wo er ist</translation>
    </message>
    <message>
        <source>A block keeps its slots, registers and shared memory from start to end.</source>
        <translation>Ein Block behält seine Slots, Register und sein Shared Memory von Anfang bis Ende.</translation>
    </message>
    <message>
        <source>Its state is too large to move cheaply</source>
        <translation>Sein Zustand ist zu groß, um ihn billig zu bewegen</translation>
    </message>
    <message>
        <source>Blocks must end in order</source>
        <translation>Blöcke müssen der Reihe nach enden</translation>
    </message>
    <message>
        <source>The three limits</source>
        <translation>Die drei Grenzen</translation>
    </message>
    <message>
        <source>Slots, registers, shared memory</source>
        <translation>Slots, Register, Shared Memory</translation>
    </message>
    <message>
        <source>The [textbook GPU](textbook) has, per SM: 64 [warp slots](warp-slot) and 32 [block slots](block-slot), 65,536 [registers](registers), and 48 KiB of [shared memory](shared-memory). Whichever runs out first is the limit.</source>
        <translation>Die [Lehrbuch-GPU](textbook) hat je SM: 64 [Warp-Slots](warp-slot) und 32 [Block-Slots](block-slot), 65.536 [Register](registers) und 48 KiB [Shared Memory](shared-memory). Was zuerst ausgeht, ist die Grenze.</translation>
    </message>
    <message>
        <source>How many blocks of 256 threads fit, at 32 registers a thread?</source>
        <translation>Wie viele Blöcke zu 256 Threads passen bei 32 Registern je Thread?</translation>
    </message>
    <message>
        <source>Each takes 8 of the 64 warp slots, so {blocks_per_sm} fit, and occupancy is {occupancy}%.</source>
        <translation>Jeder belegt 8 der 64 Warp-Slots, also passen {blocks_per_sm}, und die Belegung ist {occupancy} %.</translation>
    </message>
    <message>
        <source>Tiny blocks</source>
        <translation>Winzige Blöcke</translation>
    </message>
    <message>
        <source>Now each block has 32 threads: a single warp.</source>
        <translation>Jetzt hat jeder Block 32 Threads: einen einzigen Warp.</translation>
    </message>
    <message>
        <source>What is the occupancy, in percent?</source>
        <translation>Wie hoch ist die Belegung in Prozent?</translation>
    </message>
    <message>
        <source>The 32 block slots run out with half the warp slots empty: {occupancy}%.</source>
        <translation>Die 32 Block-Slots gehen aus, während die Hälfte der Warp-Slots leer ist: {occupancy} %.</translation>
    </message>
    <message>
        <source>Huge blocks</source>
        <translation>Riesige Blöcke</translation>
    </message>
    <message>
        <source>Now each block has 1024 threads, the most that CUDA allows.</source>
        <translation>Jetzt hat jeder Block 1024 Threads, das Höchste, was CUDA erlaubt.</translation>
    </message>
    <message>
        <source>How many blocks fit?</source>
        <translation>Wie viele Blöcke passen?</translation>
    </message>
    <message>
        <source>{blocks_per_sm} blocks of 32 warps fill the SM. But when one ends, half the SM empties at once.</source>
        <translation>{blocks_per_sm} Blöcke zu 32 Warps füllen den SM. Doch wenn einer endet, leert sich der halbe SM auf einmal.</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Back to 256 threads, but each now uses 64 registers.</source>
        <translation>Wieder 256 Threads, aber jeder braucht jetzt 64 Register.</translation>
    </message>
    <message>
        <source>A block takes 256 × 64 = 16,384 registers, so {blocks_per_sm} fit: {occupancy}%.</source>
        <translation>Ein Block belegt 256 × 64 = 16.384 Register, also passen {blocks_per_sm}: {occupancy} %.</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>256 threads and 32 registers again, but each block uses 24 KiB of shared memory.</source>
        <translation>Wieder 256 Threads und 32 Register, aber jeder Block braucht 24 KiB Shared Memory.</translation>
    </message>
    <message>
        <source>48 ÷ 24 = {blocks_per_sm}. Occupancy falls to {occupancy}%, with registers to spare.</source>
        <translation>48 ÷ 24 = {blocks_per_sm}. Die Belegung fällt auf {occupancy} %, obwohl Register übrig sind.</translation>
    </message>
    <message>
        <source>Two limits at once</source>
        <translation>Zwei Grenzen zugleich</translation>
    </message>
    <message>
        <source>This launch is short of both registers and shared memory.</source>
        <translation>Diesem Start fehlen sowohl Register als auch Shared Memory.</translation>
    </message>
    <message>
        <source>Reach at least 75% occupancy.</source>
        <translation>Erreichen Sie mindestens 75 % Belegung.</translation>
    </message>
    <message>
        <source>Easing one limit alone changes nothing: the tighter one always decides.</source>
        <translation>Nur eine Grenze zu lockern ändert nichts: Es entscheidet immer die engere.</translation>
    </message>
    <message>
        <source>Textbook against hardware</source>
        <translation>Lehrbuch gegen Hardware</translation>
    </message>
    <message>
        <source>Plain division</source>
        <translation>Einfache Division</translation>
    </message>
    <message>
        <source>Textbooks divide what the SM has by what a block needs. Take 256 threads with 34 registers each, on 65,536 registers and 64 warp slots.</source>
        <translation>Lehrbücher teilen, was der SM hat, durch das, was ein Block braucht. Nehmen Sie 256 Threads mit je 34 Registern, bei 65.536 Registern und 64 Warp-Slots.</translation>
    </message>
    <message>
        <source>65,536 ÷ 8,704 gives {blocks_per_sm} whole blocks: {occupancy}%.</source>
        <translation>65.536 ÷ 8.704 ergibt {blocks_per_sm} ganze Blöcke: {occupancy} %.</translation>
    </message>
    <message>
        <source>What hardware does</source>
        <translation>Was Hardware tut</translation>
    </message>
    <message>
        <source>An A100 has the same totals. But it hands out registers in [units](allocation-unit) of 256 per warp, and each of its four schedulers has its own quarter of them.</source>
        <translation>Eine A100 hat dieselben Summen. Doch sie vergibt Register in [Einheiten](allocation-unit) von 256 je Warp, und jeder ihrer vier Scheduler hat sein eigenes Viertel davon.</translation>
    </message>
    <message>
        <source>34 registers are allocated as 40, so only {blocks_per_sm} blocks fit: {occupancy}%.</source>
        <translation>Für 34 Register werden 40 zugeteilt, also passen nur {blocks_per_sm} Blöcke: {occupancy} %.</translation>
    </message>
    <message>
        <source>The register cliff</source>
        <translation>Die Registerklippe</translation>
    </message>
    <message>
        <source>With blocks of 512 and 31 registers, the A100 is full. Then a small edit to the kernel adds two registers.</source>
        <translation>Mit Blöcken zu 512 und 31 Registern ist die A100 voll. Dann kostet eine kleine Änderung am Kernel zwei Register mehr.</translation>
    </message>
    <message>
        <source>A whole block no longer fits, and occupancy drops to {occupancy}%. See the step in the middle plot. [Launch bounds](launch-bounds) ask the compiler to stay below it.</source>
        <translation>Ein ganzer Block passt nicht mehr, und die Belegung fällt auf {occupancy} %. Sehen Sie die Stufe im mittleren Diagramm. [Launch Bounds](launch-bounds) bitten den Compiler, darunter zu bleiben.</translation>
    </message>
    <message>
        <source>Not every SM is the same</source>
        <translation>Nicht jeder SM ist gleich</translation>
    </message>
    <message>
        <source>An RTX 3080 has 48 warp slots per SM, not 64.</source>
        <translation>Eine RTX 3080 hat 48 Warp-Slots je SM, nicht 64.</translation>
    </message>
    <message>
        <source>What is the occupancy with blocks of 1024, in percent?</source>
        <translation>Wie hoch ist die Belegung bei Blöcken zu 1024, in Prozent?</translation>
    </message>
    <message>
        <source>One block takes 32 slots and a second won&apos;t fit: {occupancy}%. Always work it out for your own [architecture](architecture).</source>
        <translation>Ein Block belegt 32 Slots, ein zweiter passt nicht: {occupancy} %. Rechnen Sie immer für Ihre eigene [Architektur](architecture).</translation>
    </message>
    <message>
        <source>Choosing a block size</source>
        <translation>Eine Blockgröße wählen</translation>
    </message>
    <message>
        <source>Start with occupancy</source>
        <translation>Zuerst die Belegung</translation>
    </message>
    <message>
        <source>A good block size is a multiple of 32 that wastes few warp slots. The left plot shows occupancy for every size; click it to move the slider.</source>
        <translation>Eine gute Blockgröße ist ein Vielfaches von 32, das wenige Warp-Slots verschwendet. Das linke Diagramm zeigt die Belegung für jede Größe; ein Klick darauf bewegt den Regler.</translation>
    </message>
    <message>
        <source>Find a block size that fills this SM.</source>
        <translation>Finden Sie eine Blockgröße, die diesen SM füllt.</translation>
    </message>
    <message>
        <source>Its warps must divide the 48 slots evenly, without needing more than the 16 block slots.</source>
        <translation>Ihre Warps müssen die 48 Slots glatt teilen, ohne mehr als die 16 Block-Slots zu brauchen.</translation>
    </message>
    <message>
        <source>Ask CUDA</source>
        <translation>CUDA fragen</translation>
    </message>
    <message>
        <source>CUDA&apos;s API suggests the largest size with the best occupancy. Several sizes usually tie. Among them, 128 to 256 is the usual choice: small blocks fill gaps better, and fewer warps wait at each [barrier](barrier).</source>
        <translation>Die CUDA-API schlägt die größte Größe mit der besten Belegung vor. Meist sind mehrere gleichauf. Unter ihnen ist 128 bis 256 die übliche Wahl: Kleine Blöcke füllen Lücken besser, und an jeder [Barriere](barrier) warten weniger Warps.</translation>
    </message>
    <message>
        <source>Then measure</source>
        <translation>Dann messen</translation>
    </message>
    <message>
        <source>Occupancy is only a means. Explore runs the kernel once for every block size. In this kernel each warp keeps re-reading its own data.</source>
        <translation>Belegung ist nur ein Mittel. „Erkunden“ führt den Kernel für jede Blockgröße einmal aus. In diesem Kernel liest jeder Warp seine eigenen Daten immer wieder.</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>Zwangsläufig</translation>
    </message>
    <message>
        <source>Not necessarily</source>
        <translation>Nicht unbedingt</translation>
    </message>
    <message>
        <source>Will the block size with the highest occupancy be the fastest?</source>
        <translation>Ist die Blockgröße mit der höchsten Belegung die schnellste?</translation>
    </message>
    <message>
        <source>Here a size with low occupancy wins, because fewer warps share the [L1 cache](l1). Click a dot to load that launch.</source>
        <translation>Hier gewinnt eine Größe mit niedriger Belegung, weil sich weniger Warps den [L1-Cache](l1) teilen. Ein Klick auf einen Punkt lädt diesen Start.</translation>
    </message>
    <message>
        <source>Beat the default</source>
        <translation>Die Vorgabe schlagen</translation>
    </message>
    <message>
        <source>Times are [model time](model-time), so confirm a choice on real hardware.</source>
        <translation>Die Zeiten sind [Modellzeit](model-time); bestätigen Sie eine Wahl also auf echter Hardware.</translation>
    </message>
    <message>
        <source>Make this launch at least 1.2 times as fast.</source>
        <translation>Machen Sie diesen Start mindestens 1,2-mal so schnell.</translation>
    </message>
    <message>
        <source>With tiny blocks, the block slots cap the number of warps, and their data stays in the cache.</source>
        <translation>Bei winzigen Blöcken begrenzen die Block-Slots die Zahl der Warps, und deren Daten bleiben im Cache.</translation>
    </message>
    <message>
        <source>Active, eligible, issued</source>
        <translation>Aktiv, bereit, ausgegeben</translation>
    </message>
    <message>
        <source>Three nested counts</source>
        <translation>Drei geschachtelte Zahlen</translation>
    </message>
    <message>
        <source>A warp on the SM is [active](active). If its next instruction could start now, it is also [eligible](eligible). If the scheduler picks it, it is [issued](issued).

Step with the full stop key, and watch the three bars.</source>
        <translation>Ein Warp auf dem SM ist [aktiv](active). Könnte sein nächster Befehl jetzt starten, ist er auch [bereit](eligible). Wählt ihn der Scheduler, wird er [ausgegeben](issued).

Gehen Sie mit der Punkt-Taste weiter und beobachten Sie die drei Balken.</translation>
    </message>
    <message>
        <source>How many at once?</source>
        <translation>Wie viele auf einmal?</translation>
    </message>
    <message>
        <source>This SM has one [scheduler](scheduler), and now all 64 of its warp slots are in use.</source>
        <translation>Dieser SM hat einen [Scheduler](scheduler), und jetzt sind alle seine 64 Warp-Slots belegt.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>All that are eligible</source>
        <translation>Alle, die bereit sind</translation>
    </message>
    <message>
        <source>How many warps can issue in one cycle?</source>
        <translation>Wie viele Warps können in einem Takt ausgeben?</translation>
    </message>
    <message>
        <source>One per scheduler. The other eligible warps, in pale green, wait their turn. Recent GPUs have four schedulers per SM.</source>
        <translation>Einer je Scheduler. Die anderen bereiten Warps, blassgrün, warten, bis sie dran sind. Neuere GPUs haben vier Scheduler je SM.</translation>
    </message>
    <message>
        <source>Why warps stall</source>
        <translation>Warum Warps warten</translation>
    </message>
    <message>
        <source>An active warp that is not eligible is [stalled](stall). It waits for [memory](memory-stall), for an earlier result ([execution](execution-stall)), or for its next instruction ([fetch](fetch-stall)). Hover over a bar to see the instruction to blame.</source>
        <translation>Ein aktiver Warp, der nicht bereit ist, [wartet](stall): auf [Speicher](memory-stall), auf ein früheres Ergebnis ([Rechnen](execution-stall)) oder auf seinen nächsten Befehl ([Fetch](fetch-stall)). Zeigen Sie auf einen Balken, um den schuldigen Befehl zu sehen.</translation>
    </message>
    <message>
        <source>Waiting for each other</source>
        <translation>Aufeinander warten</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>A barrier</source>
        <translation>Eine Barriere</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Den nächsten Befehl</translation>
    </message>
    <message>
        <source>What will the warps with no work be stalled on?</source>
        <translation>Worauf warten die Warps ohne Arbeit?</translation>
    </message>
    <message>
        <source>They wait at the [barrier](barrier), in pink, until the block&apos;s last warp arrives.</source>
        <translation>Sie warten an der [Barriere](barrier), rosa, bis der letzte Warp des Blocks eintrifft.</translation>
    </message>
    <message>
        <source>A full unit</source>
        <translation>Eine volle Einheit</translation>
    </message>
    <message>
        <source>Here every load needs 32 cache lines, and the [load/store unit](load-store-unit) takes one a cycle. Warps that are ready but find their unit full are [throttled](throttled). More warps would not help.</source>
        <translation>Hier braucht jeder Ladebefehl 32 Cache-Lines, und die [Lade-/Speichereinheit](load-store-unit) schafft eine je Takt. Warps, die bereit sind, aber ihre Einheit voll vorfinden, sind [gedrosselt](throttled). Mehr Warps würden nicht helfen.</translation>
    </message>
    <message>
        <source>Hiding latency</source>
        <translation>Latenz verdecken</translation>
    </message>
    <message>
        <source>One warp alone</source>
        <translation>Ein Warp allein</translation>
    </message>
    <message>
        <source>A load takes many cycles to come back: its [latency](latency). This SM runs a single warp at a time.</source>
        <translation>Ein Ladebefehl braucht viele Takte, bis er zurückkommt: seine [Latenz](latency). Dieser SM führt immer nur einen Warp aus.</translation>
    </message>
    <message>
        <source>Under a third</source>
        <translation>Weniger als ein Drittel</translation>
    </message>
    <message>
        <source>About two thirds</source>
        <translation>Etwa zwei Drittel</translation>
    </message>
    <message>
        <source>Nearly all</source>
        <translation>Fast alle</translation>
    </message>
    <message>
        <source>How many of the issue slots will be used?</source>
        <translation>Wie viele der Ausgabe-Slots werden genutzt?</translation>
    </message>
    <message>
        <source>Only {issue_slot_use}%. Whenever the warp waits, the [issue slot](issue-slot) is wasted.</source>
        <translation>Nur {issue_slot_use} %. Immer wenn der Warp wartet, verfällt der [Ausgabe-Slot](issue-slot).</translation>
    </message>
    <message>
        <source>Switching is free</source>
        <translation>Wechseln ist gratis</translation>
    </message>
    <message>
        <source>Now the SM holds four warps. When one stalls, the scheduler turns to another.</source>
        <translation>Jetzt hält der SM vier Warps. Muss einer warten, wendet sich der Scheduler einem anderen zu.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A few cycles, to save registers</source>
        <translation>Einige Takte, um Register zu sichern</translation>
    </message>
    <message>
        <source>What does a switch between warps cost?</source>
        <translation>Was kostet ein Wechsel zwischen Warps?</translation>
    </message>
    <message>
        <source>Every resident warp keeps its own registers, so there is nothing to save. The same work is now {speedup} times as fast.</source>
        <translation>Jeder residente Warp behält seine Register, also gibt es nichts zu sichern. Dieselbe Arbeit geht jetzt {speedup}-mal so schnell.</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Die Lücken füllen</translation>
    </message>
    <message>
        <source>No load has become faster. The waits just overlap with other warps&apos; work.</source>
        <translation>Kein Ladebefehl ist schneller geworden. Das Warten überlappt nur mit der Arbeit anderer Warps.</translation>
    </message>
    <message>
        <source>Get at least 85% of the issue slots used.</source>
        <translation>Nutzen Sie mindestens 85 % der Ausgabe-Slots.</translation>
    </message>
    <message>
        <source>More resident warps make it likelier that one is eligible.</source>
        <translation>Mit mehr residenten Warps ist eher einer bereit.</translation>
    </message>
    <message>
        <source>Half full</source>
        <translation>Halb voll</translation>
    </message>
    <message>
        <source>At 50% occupancy, {issue_slot_use}% of the issue slots are already used. Some warp is nearly always eligible.</source>
        <translation>Bei 50 % Belegung sind schon {issue_slot_use} % der Ausgabe-Slots genutzt. Fast immer ist irgendein Warp bereit.</translation>
    </message>
    <message>
        <source>Enough is enough</source>
        <translation>Genug ist genug</translation>
    </message>
    <message>
        <source>Now we double the warps once more, to 100% occupancy.</source>
        <translation>Jetzt verdoppeln wir die Warps noch einmal, auf 100 % Belegung.</translation>
    </message>
    <message>
        <source>Twice as fast</source>
        <translation>Doppelt so schnell</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>Kaum schneller</translation>
    </message>
    <message>
        <source>How much faster than at 50% will it be?</source>
        <translation>Wie viel schneller als bei 50 % wird es sein?</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast. Once the latency is hidden, more warps only queue.</source>
        <translation>Es ist {speedup}-mal so schnell. Ist die Latenz erst verdeckt, stehen weitere Warps nur an.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Two ways</source>
        <translation>Zwei Wege</translation>
    </message>
    <message>
        <source>A warp runs one instruction at a time for all its [lanes](lane). In this kernel, even and odd threads take different sides of an `if`.</source>
        <translation>Ein Warp führt jeweils einen Befehl für alle seine [Lanes](lane) aus. In diesem Kernel nehmen gerade und ungerade Threads verschiedene Seiten eines `if`.</translation>
    </message>
    <message>
        <source>It runs both sides at once</source>
        <translation>Er führt beide Seiten zugleich aus</translation>
    </message>
    <message>
        <source>It runs one side, then the other</source>
        <translation>Er führt erst die eine, dann die andere aus</translation>
    </message>
    <message>
        <source>It splits into two warps</source>
        <translation>Er zerfällt in zwei Warps</translation>
    </message>
    <message>
        <source>What does the warp do?</source>
        <translation>Was tut der Warp?</translation>
    </message>
    <message>
        <source>That is [divergence](divergence): the sides take turns, each with the other lanes switched off.</source>
        <translation>Das ist [Divergenz](divergence): Die Seiten kommen nacheinander dran, die jeweils anderen Lanes sind abgeschaltet.</translation>
    </message>
    <message>
        <source>Loops diverge too</source>
        <translation>Auch Schleifen divergieren</translation>
    </message>
    <message>
        <source>Here neighbouring threads loop 5, 4 and 3 times. The warp goes round until its last lane is done, and [warp efficiency](warp-efficiency) falls to {warp_efficiency}%.</source>
        <translation>Hier laufen benachbarte Threads 5-, 4- und 3-mal durch die Schleife. Der Warp kreist, bis seine letzte Lane fertig ist, und die [Warp-Effizienz](warp-efficiency) fällt auf {warp_efficiency} %.</translation>
    </message>
    <message>
        <source>Thirty-two ways</source>
        <translation>Zweiunddreißig Wege</translation>
    </message>
    <message>
        <source>A `switch` can send every lane its own way. The plot shows time against the number of ways; drag **ways** to move along it.</source>
        <translation>Ein `switch` kann jede Lane auf einen eigenen Weg schicken. Das Diagramm zeigt die Zeit über der Zahl der Wege; ziehen Sie an **ways**, um sich darauf zu bewegen.</translation>
    </message>
    <message>
        <source>16</source>
        <translation>16</translation>
    </message>
    <message>
        <source>With 32 ways, how many lanes work inside one case?</source>
        <translation>Wie viele Lanes arbeiten bei 32 Wegen in einem Fall?</translation>
    </message>
    <message>
        <source>One. The cases run one after another, and over the whole kernel only {warp_efficiency}% of the lanes do work.</source>
        <translation>Eine. Die Fälle laufen nacheinander, und über den ganzen Kernel arbeiten nur {warp_efficiency} % der Lanes.</translation>
    </message>
    <message>
        <source>What the optimizer does</source>
        <translation>Was der Optimierer tut</translation>
    </message>
    <message>
        <source>So far the code was compiled [as written](as-written). Here is the odd/even kernel again, optimized.</source>
        <translation>Bisher wurde der Code [wie geschrieben](as-written) übersetzt. Hier ist noch einmal der Gerade/ungerade-Kernel, optimiert.</translation>
    </message>
    <message>
        <source>How many of its 64 warps split now?</source>
        <translation>Wie viele seiner 64 Warps teilen sich jetzt?</translation>
    </message>
    <message>
        <source>{split_warps}. The compiler works out both short sides and keeps one with a [select](select). Long sides remain branches.</source>
        <translation>{split_warps}. Der Compiler berechnet beide kurzen Seiten und behält eine per [Select](select). Lange Seiten bleiben Verzweigungen.</translation>
    </message>
    <message>
        <source>Remove the divergence</source>
        <translation>Die Divergenz beseitigen</translation>
    </message>
    <message>
        <source>Get a run in which no warp splits.</source>
        <translation>Erzeugen Sie einen Lauf, in dem sich kein Warp teilt.</translation>
    </message>
    <message>
        <source>Before and after Volta</source>
        <translation>Vor und nach Volta</translation>
    </message>
    <message>
        <source>One program counter</source>
        <translation>Ein Befehlszähler</translation>
    </message>
    <message>
        <source>Before Volta, a warp has one program counter and a [reconvergence stack](stack). A split pushes both sides, each with its lanes and the line where they rejoin. The top entry runs.

This block has only four threads, so you can follow each.</source>
        <translation>Vor Volta hat ein Warp einen Befehlszähler und einen [Rekonvergenz-Stack](stack). Eine Teilung legt beide Seiten ab, jede mit ihren Lanes und der Zeile, in der sie sich vereinen. Der oberste Eintrag läuft.

Dieser Block hat nur vier Threads, damit Sie jedem folgen können.</translation>
    </message>
    <message>
        <source>A lock within a warp</source>
        <translation>Eine Sperre im Warp</translation>
    </message>
    <message>
        <source>Four threads compete for a lock with an [atomic](atomic). One wins and leaves the loop; the others keep trying.</source>
        <translation>Vier Threads bewerben sich mit einer [atomaren Operation](atomic) um eine Sperre. Einer gewinnt und verlässt die Schleife; die anderen versuchen es weiter.</translation>
    </message>
    <message>
        <source>Each gets the lock in turn</source>
        <translation>Jeder erhält die Sperre der Reihe nach</translation>
    </message>
    <message>
        <source>The kernel never ends</source>
        <translation>Der Kernel endet nie</translation>
    </message>
    <message>
        <source>What happens before Volta?</source>
        <translation>Was passiert vor Volta?</translation>
    </message>
    <message>
        <source>The winner waits at the end of the loop for the others, who wait for it to unlock: a [deadlock](deadlock).</source>
        <translation>Der Gewinner wartet am Schleifenende auf die anderen, die auf seine Freigabe warten: ein [Deadlock](deadlock).</translation>
    </message>
    <message>
        <source>A program counter each</source>
        <translation>Ein Befehlszähler für jeden</translation>
    </message>
    <message>
        <source>From Volta on there is [independent thread scheduling](independent). Here is the same lock.</source>
        <translation>Ab Volta gibt es [unabhängiges Thread-Scheduling](independent). Hier ist dieselbe Sperre.</translation>
    </message>
    <message>
        <source>What happens now?</source>
        <translation>Was passiert jetzt?</translation>
    </message>
    <message>
        <source>The spinning lanes yield, so the winner can go on and unlock.</source>
        <translation>Die kreisenden Lanes lassen den Vortritt, sodass der Gewinner weiterlaufen und freigeben kann.</translation>
    </message>
    <message>
        <source>What did not change</source>
        <translation>Was gleich geblieben ist</translation>
    </message>
    <message>
        <source>The odd/even kernel once more, with independent thread scheduling.</source>
        <translation>Noch einmal der Gerade/ungerade-Kernel, mit unabhängigem Thread-Scheduling.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Do the two sides now run at the same time?</source>
        <translation>Laufen die beiden Seiten jetzt gleichzeitig?</translation>
    </message>
    <message>
        <source>A warp still issues one instruction at a time. Volta promises progress, not speed. Where lanes must be together, say so with `__syncwarp()`.</source>
        <translation>Ein Warp gibt weiterhin jeweils einen Befehl aus. Volta verspricht Fortschritt, nicht Tempo. Wo Lanes beisammen sein müssen, sagen Sie es mit `__syncwarp()`.</translation>
    </message>
    <message>
        <source>Two reductions</source>
        <translation>Zwei Reduktionen</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>Verschränkt</translation>
    </message>
    <message>
        <source>A [reduction](reduction) sums 1024 values with 512 threads, halving the number at work in each round. In this version, every second thread works, then every fourth, and so on.</source>
        <translation>Eine [Reduktion](reduction) summiert 1024 Werte mit 512 Threads und halbiert in jeder Runde die Zahl der arbeitenden. In dieser Fassung arbeitet jeder zweite Thread, dann jeder vierte und so weiter.</translation>
    </message>
    <message>
        <source>How many of the 16 warps split at some point?</source>
        <translation>Wie viele der 16 Warps teilen sich irgendwann?</translation>
    </message>
    <message>
        <source>All {split_warps}: each keeps a few working lanes for many rounds. Warp efficiency is {warp_efficiency}%.</source>
        <translation>Alle {split_warps}: Jeder behält viele Runden lang einige arbeitende Lanes. Die Warp-Effizienz ist {warp_efficiency} %.</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gepackt</translation>
    </message>
    <message>
        <source>This version does the same additions, but the working threads are always the first ones: 256, then 128, and so on.</source>
        <translation>Diese Fassung macht ebenso viele Additionen, aber es arbeiten immer die ersten Threads: 256, dann 128 und so weiter.</translation>
    </message>
    <message>
        <source>Only {split_warps}, in the last rounds. Whole warps drop out together, and warp efficiency is {warp_efficiency}%.</source>
        <translation>Nur {split_warps}, in den letzten Runden. Ganze Warps steigen gemeinsam aus, und die Warp-Effizienz ist {warp_efficiency} %.</translation>
    </message>
    <message>
        <source>Interleaved, on a full chip</source>
        <translation>Verschränkt, auf vollem Chip</translation>
    </message>
    <message>
        <source>Now many blocks run the interleaved version, which takes {cycles} model cycles.</source>
        <translation>Jetzt führen viele Blöcke die verschränkte Fassung aus, was {cycles} Modelltakte dauert.</translation>
    </message>
    <message>
        <source>Packed, on a full chip</source>
        <translation>Gepackt, auf vollem Chip</translation>
    </message>
    <message>
        <source>The packed version adds up the same numbers.</source>
        <translation>Die gepackte Fassung addiert dieselben Zahlen.</translation>
    </message>
    <message>
        <source>They take equally long</source>
        <translation>Beide dauern gleich lang</translation>
    </message>
    <message>
        <source>Which is faster?</source>
        <translation>Welche ist schneller?</translation>
    </message>
    <message>
        <source>Packed is {speedup} times as fast. An instruction takes one issue slot whether 1 lane works or 32, and idle warps skip the addition.</source>
        <translation>Gepackt ist {speedup}-mal so schnell. Ein Befehl kostet einen Ausgabe-Slot, ob 1 Lane arbeitet oder 32, und untätige Warps überspringen die Addition.</translation>
    </message>
    <message>
        <source>Coalescing and bank conflicts</source>
        <translation>Coalescing und Bankkonflikte</translation>
    </message>
    <message>
        <source>Neighbours together</source>
        <translation>Nachbarn beisammen</translation>
    </message>
    <message>
        <source>Memory is fetched in [cache lines](cache-line) of 128 bytes. A warp&apos;s accesses to one line are merged, or [coalesced](coalescing). Here lane i reads float i, and a float has 4 bytes.</source>
        <translation>Speicher wird in [Cache-Lines](cache-line) zu 128 Bytes geholt. Die Zugriffe eines Warps auf eine Line werden [zusammengefasst](coalescing). Hier liest Lane i das Float i, und ein Float hat 4 Bytes.</translation>
    </message>
    <message>
        <source>How many cache lines does one warp&apos;s load touch?</source>
        <translation>Wie viele Cache-Lines berührt ein Ladebefehl eines Warps?</translation>
    </message>
    <message>
        <source>A stride</source>
        <translation>Eine Schrittweite</translation>
    </message>
    <message>
        <source>Now lane i reads float 8 × i.</source>
        <translation>Jetzt liest Lane i das Float 8 × i.</translation>
    </message>
    <message>
        <source>It touches {cache_lines}, and uses an eighth of their bytes. The kernel runs at {speedup} times its former speed.</source>
        <translation>Er berührt {cache_lines} und nutzt ein Achtel ihrer Bytes. Der Kernel läuft mit dem {speedup}-Fachen seines früheren Tempos.</translation>
    </message>
    <message>
        <source>Off by a little</source>
        <translation>Leicht verschoben</translation>
    </message>
    <message>
        <source>Neighbours again, but lane i reads float i + 8.</source>
        <translation>Wieder Nachbarn, aber Lane i liest das Float i + 8.</translation>
    </message>
    <message>
        <source>It straddles {cache_lines} lines, though it needs only four of their [sectors](sector). That costs far less than a stride.</source>
        <translation>Er liegt über {cache_lines} Lines, braucht aber nur vier ihrer [Sektoren](sector). Das kostet weit weniger als eine Schrittweite.</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Bänke</translation>
    </message>
    <message>
        <source>Shared memory is split into 32 [banks](bank): word k lies in bank k mod 32. A bank serves one word in each pass.</source>
        <translation>Shared Memory ist in 32 [Bänke](bank) geteilt: Wort k liegt in Bank k mod 32. Eine Bank liefert je Durchgang ein Wort.</translation>
    </message>
    <message>
        <source>Lane i reads word 4 × i. How many passes does that take?</source>
        <translation>Lane i liest Wort 4 × i. Wie viele Durchgänge braucht das?</translation>
    </message>
    <message>
        <source>Only every fourth bank is used, by {bank_passes} lanes each.</source>
        <translation>Nur jede vierte Bank wird genutzt, von je {bank_passes} Lanes.</translation>
    </message>
    <message>
        <source>Reading a column</source>
        <translation>Eine Spalte lesen</translation>
    </message>
    <message>
        <source>A column of a table that is 32 words wide has a stride of 32, so all lanes hit one bank.</source>
        <translation>Eine Spalte einer 32 Wörter breiten Tabelle hat die Schrittweite 32, also treffen alle Lanes eine Bank.</translation>
    </message>
    <message>
        <source>Change **stride** a little, so that one pass is enough.</source>
        <translation>Ändern Sie **stride** ein wenig, sodass ein Durchgang genügt.</translation>
    </message>
    <message>
        <source>Any odd stride spreads the lanes over all banks. That is why tiles are often padded to 33 columns.</source>
        <translation>Jede ungerade Schrittweite verteilt die Lanes auf alle Bänke. Darum werden Kacheln oft auf 33 Spalten aufgefüllt.</translation>
    </message>
    <message>
        <source>Warp schedulers</source>
        <translation>Warp-Scheduler</translation>
    </message>
    <message>
        <source>Equal progress</source>
        <translation>Gleicher Fortschritt</translation>
    </message>
    <message>
        <source>[Loose round-robin](lrr) gives every ready warp a turn. So all warps advance together, and all reach their loads at about the same time.</source>
        <translation>[Lockeres Reihum](lrr) lässt jeden bereiten Warp drankommen. So rücken alle Warps gemeinsam vor und erreichen ihre Ladebefehle etwa zur selben Zeit.</translation>
    </message>
    <message>
        <source>Running ahead</source>
        <translation>Vorauslaufen</translation>
    </message>
    <message>
        <source>[Greedy, then oldest](gto) stays with one warp until it stalls, and then prefers the oldest.</source>
        <translation>[Gierig, dann ältester](gto) bleibt bei einem Warp, bis er warten muss, und bevorzugt dann den ältesten.</translation>
    </message>
    <message>
        <source>No: the old ones pull ahead</source>
        <translation>Nein: Die alten ziehen davon</translation>
    </message>
    <message>
        <source>Will the warps still advance together?</source>
        <translation>Rücken die Warps noch gemeinsam vor?</translation>
    </message>
    <message>
        <source>They spread out, so some compute while others load. [Two-level](two-level) scheduling does that with groups of warps; try it.</source>
        <translation>Sie ziehen sich auseinander, sodass manche rechnen, während andere laden. [Zweistufiges](two-level) Scheduling tut das mit Gruppen von Warps; probieren Sie es aus.</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>Lokalität</translation>
    </message>
    <message>
        <source>In this kernel each thread keeps re-reading its own row of a table. With equal turns, 47 other warps load theirs in between and push it out of the [L1 cache](l1). {l1_miss_rate}% of the loads miss: the cache is [thrashing](thrashing).</source>
        <translation>In diesem Kernel liest jeder Thread immer wieder seine Zeile einer Tabelle. Kommen alle gleich oft dran, laden dazwischen 47 andere Warps ihre Zeilen und verdrängen sie aus dem [L1-Cache](l1). {l1_miss_rate} % der Zugriffe gehen fehl: [Thrashing](thrashing).</translation>
    </message>
    <message>
        <source>Unfair on purpose</source>
        <translation>Absichtlich ungerecht</translation>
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
        <source>With fewer warps allowed to load, will the kernel be faster or slower?</source>
        <translation>Wird der Kernel schneller oder langsamer, wenn weniger Warps laden dürfen?</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast, as misses fall to {l1_miss_rate}%. Equal progress and locality pull in opposite directions.</source>
        <translation>Er ist {speedup}-mal so schnell, da die Fehlzugriffe auf {l1_miss_rate} % fallen. Gleicher Fortschritt und Lokalität ziehen in entgegengesetzte Richtungen.</translation>
    </message>
    <message>
        <source>Streams and Hyper-Q</source>
        <translation>Streams und Hyper-Q</translation>
    </message>
    <message>
        <source>One stream</source>
        <translation>Ein Stream</translation>
    </message>
    <message>
        <source>Four small kernels are launched into one [stream](stream). Each needs only a sixth of the GPU.</source>
        <translation>Vier kleine Kernel werden in einen [Stream](stream) gestartet. Jeder braucht nur ein Sechstel der GPU.</translation>
    </message>
    <message>
        <source>How many of the kernels run at once, at most?</source>
        <translation>Wie viele der Kernel laufen höchstens gleichzeitig?</translation>
    </message>
    <message>
        <source>Just {kernels_at_once}. A stream keeps its order, since each kernel may need the results of the one before.</source>
        <translation>Nur {kernels_at_once}. Ein Stream hält seine Reihenfolge ein, denn jeder Kernel könnte die Ergebnisse des vorigen brauchen.</translation>
    </message>
    <message>
        <source>Two streams, one queue</source>
        <translation>Zwei Streams, eine Warteschlange</translation>
    </message>
    <message>
        <source>Now the first two go into stream 0 and the last two into stream 1. Fermi feeds all streams through one hardware queue, in launch order.</source>
        <translation>Jetzt gehen die ersten zwei in Stream 0 und die letzten zwei in Stream 1. Fermi führt alle Streams in Startreihenfolge durch eine Hardware-Warteschlange.</translation>
    </message>
    <message>
        <source>Does stream 1 start together with stream 0?</source>
        <translation>Beginnt Stream 1 zusammen mit Stream 0?</translation>
    </message>
    <message>
        <source>Its first kernel is stuck in the queue behind stream 0&apos;s second, which must wait. That is a false dependency.</source>
        <translation>Sein erster Kernel steckt in der Schlange hinter dem zweiten von Stream 0, der warten muss. Das ist eine falsche Abhängigkeit.</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>With [Hyper-Q](hyper-q) there are 32 hardware queues, so each stream can have its own.</source>
        <translation>Mit [Hyper-Q](hyper-q) gibt es 32 Hardware-Warteschlangen, sodass jeder Stream seine eigene haben kann.</translation>
    </message>
    <message>
        <source>Both start at once, and the whole job is {speedup} times as fast as with one queue.</source>
        <translation>Beide beginnen sofort, und das Ganze ist {speedup}-mal so schnell wie mit einer Warteschlange.</translation>
    </message>
    <message>
        <source>Four streams</source>
        <translation>Vier Streams</translation>
    </message>
    <message>
        <source>Each kernel now has a stream of its own. Overlap helps only while a single kernel leaves the GPU part empty.</source>
        <translation>Jeder Kernel hat jetzt seinen eigenen Stream. Überlappung hilft nur, solange ein einzelner Kernel die GPU teilweise leer lässt.</translation>
    </message>
    <message>
        <source>All {kernels_at_once}: their blocks share the SMs.</source>
        <translation>Alle {kernels_at_once}: Ihre Blöcke teilen sich die SMs.</translation>
    </message>
    <message>
        <source>When fewer blocks are faster</source>
        <translation>Wenn weniger Blöcke schneller sind</translation>
    </message>
    <message>
        <source>A crowded cache</source>
        <translation>Ein überfüllter Cache</translation>
    </message>
    <message>
        <source>Each thread here walks along its own row of a table. With 6 blocks on each SM the rows don&apos;t fit the [L1 cache](l1), and {l1_miss_rate}% of the loads miss.</source>
        <translation>Jeder Thread geht hier seine Zeile einer Tabelle entlang. Bei 6 Blöcken je SM passen die Zeilen nicht in den [L1-Cache](l1), und {l1_miss_rate} % der Zugriffe gehen fehl.</translation>
    </message>
    <message>
        <source>Leave the SM emptier</source>
        <translation>Den SM leerer lassen</translation>
    </message>
    <message>
        <source>Now each SM may hold only 1 block.</source>
        <translation>Jetzt darf jeder SM nur 1 Block halten.</translation>
    </message>
    <message>
        <source>With a sixth of the warps, will the kernel be faster or slower?</source>
        <translation>Wird der Kernel mit einem Sechstel der Warps schneller oder langsamer?</translation>
    </message>
    <message>
        <source>It is {speedup} times as fast, since only {l1_miss_rate}% of the loads miss. Limiting blocks on purpose is called [CTA throttling](throttling).</source>
        <translation>Er ist {speedup}-mal so schnell, da nur {l1_miss_rate} % der Zugriffe fehlgehen. Blöcke absichtlich zu begrenzen heißt [CTA-Drosselung](throttling).</translation>
    </message>
    <message>
        <source>The best count differs from kernel to kernel, so [DYNCTA](dyncta) finds it during the run. Each SM starts half full, and counts the cycles in which its memory pipeline is blocked.</source>
        <translation>Die beste Zahl ist von Kernel zu Kernel verschieden, also sucht [DYNCTA](dyncta) sie während des Laufs. Jeder SM beginnt halb voll und zählt die Takte, in denen seine Speicher-Pipeline blockiert ist.</translation>
    </message>
    <message>
        <source>It adds a block</source>
        <translation>Er nimmt einen Block dazu</translation>
    </message>
    <message>
        <source>It pauses a block</source>
        <translation>Er pausiert einen Block</translation>
    </message>
    <message>
        <source>What does an SM do when that count is high?</source>
        <translation>Was tut ein SM, wenn diese Zahl hoch ist?</translation>
    </message>
    <message>
        <source>It [pauses](paused) its newest block. The [block target](block-target) settles near {block_target}.</source>
        <translation>Er [pausiert](paused) seinen jüngsten Block. Das [Blockziel](block-target) pendelt sich bei etwa {block_target} ein.</translation>
    </message>
    <message>
        <source>The second signal: idle cycles</source>
        <translation>Das zweite Signal: Leerlauf</translation>
    </message>
    <message>
        <source>Up to 6 blocks fit. Where will the block target settle?</source>
        <translation>Bis zu 6 Blöcke passen. Wo pendelt sich das Blockziel ein?</translation>
    </message>
    <message>
        <source>At {block_target}. With no pressure on memory, nothing is gained by holding back.</source>
        <translation>Bei {block_target}. Ohne Druck auf den Speicher bringt Zurückhaltung nichts.</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>An epoch</source>
        <translation>Eine Epoche</translation>
    </message>
    <message>
        <source>[Equalizer](equalizer) tunes blocks and [clocks](clock) while a kernel runs. For one [epoch](epoch), each SM counts what its warps are doing. The first rule that holds gives the kernel&apos;s class, and the goal picks the action. Step through the five stages.</source>
        <translation>[Equalizer](equalizer) regelt Blöcke und [Taktfrequenzen](clock), während ein Kernel läuft. Eine [Epoche](epoch) lang zählt jeder SM, was seine Warps tun. Die erste zutreffende Regel ergibt die Klasse des Kernels, und das Ziel bestimmt die Aktion. Gehen Sie die fünf Stufen durch.</translation>
    </message>
    <message>
        <source>Compute-intensive, for speed</source>
        <translation>Rechenintensiv, für Tempo</translation>
    </message>
    <message>
        <source>Many warps are ready for the [ALU](alu) and can&apos;t get a turn: the kernel is [compute-intensive](compute-intensive).</source>
        <translation>Viele Warps sind bereit für die [ALU](alu) und kommen nicht dran: Der Kernel ist [rechenintensiv](compute-intensive).</translation>
    </message>
    <message>
        <source>Core clock up</source>
        <translation>Kerntakt erhöhen</translation>
    </message>
    <message>
        <source>Memory clock up</source>
        <translation>Speichertakt erhöhen</translation>
    </message>
    <message>
        <source>Core clock down</source>
        <translation>Kerntakt senken</translation>
    </message>
    <message>
        <source>Memory clock down</source>
        <translation>Speichertakt senken</translation>
    </message>
    <message>
        <source>What does performance mode do?</source>
        <translation>Was tut der Leistungsmodus?</translation>
    </message>
    <message>
        <source>It speeds up the bottleneck, and nothing else.</source>
        <translation>Er beschleunigt den Engpass und sonst nichts.</translation>
    </message>
    <message>
        <source>Compute-intensive, for energy</source>
        <translation>Rechenintensiv, für Energie</translation>
    </message>
    <message>
        <source>The same kernel, but now the goal is to save energy without losing time.</source>
        <translation>Derselbe Kernel, aber jetzt soll Energie gespart werden, ohne Zeit zu verlieren.</translation>
    </message>
    <message>
        <source>What does energy mode do?</source>
        <translation>Was tut der Energiemodus?</translation>
    </message>
    <message>
        <source>It slows the part that has slack. The kernel hardly uses memory, so it hardly notices.</source>
        <translation>Er bremst den Teil, der Luft hat. Der Kernel nutzt den Speicher kaum und merkt es daher kaum.</translation>
    </message>
    <message>
        <source>Memory-intensive, for speed</source>
        <translation>Speicherintensiv, für Tempo</translation>
    </message>
    <message>
        <source>A few warps always queue for memory, whose [bandwidth](bandwidth) is used up: the kernel is [memory-intensive](memory-intensive).</source>
        <translation>Einige Warps stehen ständig am Speicher an, dessen [Bandbreite](bandwidth) ausgeschöpft ist: Der Kernel ist [speicherintensiv](memory-intensive).</translation>
    </message>
    <message>
        <source>Faster memory moves more bytes. A faster core would only wait longer.</source>
        <translation>Schnellerer Speicher bewegt mehr Bytes. Ein schnellerer Kern würde nur länger warten.</translation>
    </message>
    <message>
        <source>Memory-intensive, for energy</source>
        <translation>Speicherintensiv, für Energie</translation>
    </message>
    <message>
        <source>The core has slack here. Its voltage falls with its clock, and energy with the square of the voltage.</source>
        <translation>Hier hat der Kern Luft. Seine Spannung fällt mit dem Takt und die Energie mit dem Quadrat der Spannung.</translation>
    </message>
    <message>
        <source>Cache-sensitive, for energy</source>
        <translation>Cache-empfindlich, für Energie</translation>
    </message>
    <message>
        <source>Cache-sensitive, for speed</source>
        <translation>Cache-empfindlich, für Tempo</translation>
    </message>
    <message>
        <source>Performance mode pauses blocks too, and votes to raise the memory clock. Compare the solid lines with the dashed ones, which have no policy.</source>
        <translation>Auch der Leistungsmodus pausiert Blöcke, und er stimmt für höheren Speichertakt. Vergleichen Sie die durchgezogenen Linien mit den gestrichelten ohne Strategie.</translation>
    </message>
    <message>
        <source>Unsaturated</source>
        <translation>Ungesättigt</translation>
    </message>
    <message>
        <source>Most warps wait for data, but no unit is full: the kernel is [unsaturated](unsaturated). It starts with one block per SM. Energy mode would change nothing.</source>
        <translation>Die meisten Warps warten auf Daten, aber keine Einheit ist voll: Der Kernel ist [ungesättigt](unsaturated). Er beginnt mit einem Block je SM. Der Energiemodus würde nichts ändern.</translation>
    </message>
    <message>
        <source>It adds blocks</source>
        <translation>Er nimmt Blöcke dazu</translation>
    </message>
    <message>
        <source>It raises both clocks</source>
        <translation>Er erhöht beide Takte</translation>
    </message>
    <message>
        <source>Why a vote?</source>
        <translation>Warum abstimmen?</translation>
    </message>
    <message>
        <source>A GPU runs one small function, a [kernel](kernel), thousands of times at once. Each of those runs is a [thread](thread). Here each thread adds one pair of numbers.

Every cell is a thread. Hover over one. Blue words open the glossary.</source>
        <translation>Eine GPU führt eine kleine Funktion, einen [Kernel](kernel), tausendfach gleichzeitig aus. Jede dieser Ausführungen ist ein [Thread](thread). Hier addiert jeder Thread ein Zahlenpaar.

Jedes Feld ist ein Thread. Zeigen Sie auf eines. Blaue Wörter öffnen das Glossar.</translation>
    </message>
    <message>
        <source>A warp has 32 threads.</source>
        <translation>Ein Warp hat 32 Threads.</translation>
    </message>
    <message>
        <source>In each [cycle](cycle), the SM&apos;s [scheduler](scheduler) picks one warp that is ready and starts its next instruction. While one warp waits for memory, another can run.

Space pauses, and the full stop key steps.</source>
        <translation>In jedem [Takt](cycle) wählt der [Scheduler](scheduler) des SM einen bereiten Warp und startet dessen nächsten Befehl. Während ein Warp auf Speicher wartet, kann ein anderer laufen.

Die Leertaste hält an, die Punkt-Taste geht einen Schritt.</translation>
    </message>
    <message>
        <source>Which bar is full?</source>
        <translation>Welcher Balken ist voll?</translation>
    </message>
    <message>
        <source>Divide by 32, and round up.</source>
        <translation>Durch 32 teilen und aufrunden.</translation>
    </message>
    <message>
        <source>Which threads have the IDs 0 to 31?</source>
        <translation>Welche Threads haben die IDs 0 bis 31?</translation>
    </message>
    <message>
        <source>How many threads come before block 1?</source>
        <translation>Wie viele Threads kommen vor Block 1?</translation>
    </message>
    <message>
        <source>Divide, and round up.</source>
        <translation>Teilen und aufrunden.</translation>
    </message>
    <message>
        <source>How many blocks does the whole chip hold?</source>
        <translation>Wie viele Blöcke fasst der ganze Chip?</translation>
    </message>
    <message>
        <source>CUDA does not say in which order blocks run, or where. This run is shuffled. Its result is the same only because its blocks share no data: with a [race](race), it could differ.</source>
        <translation>CUDA sagt nicht, in welcher Reihenfolge Blöcke laufen, oder wo. Dieser Lauf ist gemischt. Sein Ergebnis ist nur gleich, weil seine Blöcke keine Daten teilen: Bei einem [Race](race) könnte es abweichen.</translation>
    </message>
    <message>
        <source>Is block 39 running yet?</source>
        <translation>Läuft Block 39 schon?</translation>
    </message>
    <message>
        <source>Why isn&apos;t a running block normally swapped out for a waiting one?</source>
        <translation>Warum wird ein laufender Block normalerweise nicht gegen einen wartenden getauscht?</translation>
    </message>
    <message>
        <source>Add up what the blocks of one SM hold.</source>
        <translation>Zählen Sie zusammen, was die Blöcke eines SM halten.</translation>
    </message>
    <message>
        <source>The blocks on this SM hold {state_kib} KiB. Newer GPUs can save and restore that for urgent work, but at a price: see the lesson on preemption.</source>
        <translation>Die Blöcke auf diesem SM halten {state_kib} KiB. Neuere GPUs können das für dringende Arbeit sichern und wiederherstellen, aber das kostet: siehe die Lektion zur Verdrängung.</translation>
    </message>
    <message>
        <source>How many warp slots does one block take?</source>
        <translation>Wie viele Warp-Slots belegt ein Block?</translation>
    </message>
    <message>
        <source>There are only 32 block slots.</source>
        <translation>Es gibt nur 32 Block-Slots.</translation>
    </message>
    <message>
        <source>How many registers does one block take?</source>
        <translation>Wie viele Register belegt ein Block?</translation>
    </message>
    <message>
        <source>The SM has 48 KiB.</source>
        <translation>Der SM hat 48 KiB.</translation>
    </message>
    <message>
        <source>Six blocks must fit under both limits.</source>
        <translation>Sechs Blöcke müssen unter beide Grenzen passen.</translation>
    </message>
    <message>
        <source>Only whole blocks count.</source>
        <translation>Nur ganze Blöcke zählen.</translation>
    </message>
    <message>
        <source>Round a warp&apos;s registers up to a multiple of 256.</source>
        <translation>Runden Sie die Register eines Warps auf ein Vielfaches von 256 auf.</translation>
    </message>
    <message>
        <source>This SM has 48 warp slots.</source>
        <translation>Dieser SM hat 48 Warp-Slots.</translation>
    </message>
    <message>
        <source>All of an SM&apos;s warps share one small cache.</source>
        <translation>Alle Warps eines SM teilen sich einen kleinen Cache.</translation>
    </message>
    <message>
        <source>Try the lowest dot.</source>
        <translation>Probieren Sie den tiefsten Punkt.</translation>
    </message>
    <message>
        <source>Count the schedulers.</source>
        <translation>Zählen Sie die Scheduler.</translation>
    </message>
    <message>
        <source>In this kernel only a block&apos;s first warp has work to do before `__syncthreads()`.</source>
        <translation>In diesem Kernel hat nur der erste Warp eines Blocks vor `__syncthreads()` etwas zu tun.</translation>
    </message>
    <message>
        <source>What does `__syncthreads()` do?</source>
        <translation>Was tut `__syncthreads()`?</translation>
    </message>
    <message>
        <source>What can the scheduler do while the load is out?</source>
        <translation>Was kann der Scheduler tun, während der Ladebefehl unterwegs ist?</translation>
    </message>
    <message>
        <source>Where are a waiting warp&apos;s registers?</source>
        <translation>Wo sind die Register eines wartenden Warps?</translation>
    </message>
    <message>
        <source>Shared memory keeps further warps out.</source>
        <translation>Das Shared Memory hält weitere Warps fern.</translation>
    </message>
    <message>
        <source>How many issue slots were still free?</source>
        <translation>Wie viele Ausgabe-Slots waren noch frei?</translation>
    </message>
    <message>
        <source>A warp issues one instruction at a time.</source>
        <translation>Ein Warp gibt einen Befehl auf einmal aus.</translation>
    </message>
    <message>
        <source>How many lanes choose each case?</source>
        <translation>Wie viele Lanes wählen jeden Fall?</translation>
    </message>
    <message>
        <source>Does so short an `if` need a branch?</source>
        <translation>Braucht ein so kurzes `if` eine Verzweigung?</translation>
    </message>
    <message>
        <source>Choose **Code** and get rid of the branch, or let the optimizer do it. The results must stay the same.</source>
        <translation>Wählen Sie **Code** und beseitigen Sie die Verzweigung, oder überlassen Sie das dem Optimierer. Die Ergebnisse müssen gleich bleiben.</translation>
    </message>
    <message>
        <source>With `odd = i % 2`, one formula can serve both sides.</source>
        <translation>Mit `odd = i % 2` reicht eine Formel für beide Seiten.</translation>
    </message>
    <message>
        <source>`x * (3 + 2 * odd) + 1 - 3 * odd` needs no branch. Another way is to order the data so that each warp agrees.</source>
        <translation>`x * (3 + 2 * odd) + 1 - 3 * odd` braucht keine Verzweigung. Man kann auch die Daten so ordnen, dass jeder Warp einig ist.</translation>
    </message>
    <message>
        <source>Where does the winner wait for the others?</source>
        <translation>Wo wartet der Gewinner auf die anderen?</translation>
    </message>
    <message>
        <source>Can the winner now go on alone?</source>
        <translation>Kann der Gewinner jetzt allein weiter?</translation>
    </message>
    <message>
        <source>Which warps hold both working and idle threads?</source>
        <translation>Welche Warps haben arbeitende und untätige Threads?</translation>
    </message>
    <message>
        <source>How many warps issue the addition in each round?</source>
        <translation>Wie viele Warps geben in jeder Runde die Addition aus?</translation>
    </message>
    <message>
        <source>How many bytes do the 32 lanes read?</source>
        <translation>Wie viele Bytes lesen die 32 Lanes?</translation>
    </message>
    <message>
        <source>32 × 4 bytes fill exactly {cache_lines}. The marked card maps lanes onto lines.</source>
        <translation>32 × 4 Bytes füllen genau {cache_lines}. Das markierte Feld bildet Lanes auf Lines ab.</translation>
    </message>
    <message>
        <source>How many lanes fall into one line?</source>
        <translation>Wie viele Lanes fallen in eine Line?</translation>
    </message>
    <message>
        <source>Where does the last lane read?</source>
        <translation>Wo liest die letzte Lane?</translation>
    </message>
    <message>
        <source>Which lanes share bank 0?</source>
        <translation>Welche Lanes teilen sich Bank 0?</translation>
    </message>
    <message>
        <source>Each lane needs a bank of its own.</source>
        <translation>Jede Lane braucht eine eigene Bank.</translation>
    </message>
    <message>
        <source>Who gets the slot when several are ready?</source>
        <translation>Wer bekommt den Slot, wenn mehrere bereit sind?</translation>
    </message>
    <message>
        <source>[CCWS](ccws) notices warps that lose their data, and lets them finish while the others&apos; loads are [held back](held-back).</source>
        <translation>[CCWS](ccws) bemerkt Warps, die ihre Daten verlieren, und lässt sie fertig werden, während die Ladebefehle der anderen [zurückgehalten](held-back) werden.</translation>
    </message>
    <message>
        <source>What happens to the misses?</source>
        <translation>Was geschieht mit den Fehlzugriffen?</translation>
    </message>
    <message>
        <source>A stream keeps its order.</source>
        <translation>Ein Stream hält seine Reihenfolge.</translation>
    </message>
    <message>
        <source>What stands ahead of it in the queue?</source>
        <translation>Was steht in der Schlange davor?</translation>
    </message>
    <message>
        <source>Each kernel needs only a sixth of the GPU.</source>
        <translation>Jeder Kernel braucht nur ein Sechstel der GPU.</translation>
    </message>
    <message>
        <source>Watching the memory delay</source>
        <translation>Die Speicherverzögerung beobachten</translation>
    </message>
    <message>
        <source>Would more warps unblock memory?</source>
        <translation>Würden mehr Warps den Speicher entlasten?</translation>
    </message>
    <message>
        <source>When memory keeps up</source>
        <translation>Wenn der Speicher mithält</translation>
    </message>
    <message>
        <source>While that count stays low, the SM takes another block. This kernel mostly does arithmetic.</source>
        <translation>Solange dieser Zähler niedrig bleibt, nimmt der SM einen weiteren Block. Dieser Kernel rechnet vor allem.</translation>
    </message>
    <message>
        <source>Does anything hold it back?</source>
        <translation>Hält ihn etwas auf?</translation>
    </message>
    <message>
        <source>An SM also counts the cycles in which it has nothing to do. Here the warps mostly await data, so that count is high, and the SM takes more blocks to hide the waiting.</source>
        <translation>Ein SM zählt auch die Takte, in denen er nichts zu tun hat. Hier erwarten die Warps meist Daten, also ist dieser Zähler hoch, und der SM nimmt mehr Blöcke, um das Warten zu verbergen.</translation>
    </message>
    <message>
        <source>Which part is the bottleneck?</source>
        <translation>Welcher Teil ist der Engpass?</translation>
    </message>
    <message>
        <source>Which part has slack?</source>
        <translation>Welcher Teil hat Luft?</translation>
    </message>
    <message>
        <source>More warps wait on memory than one block holds, and the goal is to save energy.</source>
        <translation>Auf den Speicher warten mehr Warps, als ein Block hat, und das Ziel ist, Energie zu sparen.</translation>
    </message>
    <message>
        <source>The SM runs a block fewer</source>
        <translation>Der SM führt einen Block weniger aus</translation>
    </message>
    <message>
        <source>The SM runs a block more</source>
        <translation>Der SM führt einen Block mehr aus</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>Nichts ändert sich</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Was geschieht?</translation>
    </message>
    <message>
        <source>Do those warps get any work done?</source>
        <translation>Schaffen diese Warps etwas?</translation>
    </message>
    <message>
        <source>A block fewer: it would only wait, and pausing it frees cache. The kernel is [cache-sensitive](cache-sensitive). Our model also votes to lower the core clock.</source>
        <translation>Ein Block weniger: Er würde nur warten, und seine Pause macht Cache frei. Der Kernel ist [cache-empfindlich](cache-sensitive). Unser Modell stimmt außerdem dafür, den Kerntakt zu senken.</translation>
    </message>
    <message>
        <source>What hides latency?</source>
        <translation>Was verbirgt Latenz?</translation>
    </message>
    <message>
        <source>More warps hide the waiting, and the clocks stay as they are. The dashed run, with no policy, is faster still: it starts full, while this one must climb from one block.</source>
        <translation>Mehr Warps verbergen das Warten, und die Takte bleiben, wie sie sind. Der gestrichelte Lauf ohne Strategie ist noch schneller: Er beginnt voll, während dieser von einem Block aus aufsteigen muss.</translation>
    </message>
    <message>
        <source>Ten SMs run blocks that compute, and five run blocks that stream. Each sets its own block count, but all share one core clock and one memory clock.</source>
        <translation>Zehn SMs führen rechnende Blöcke aus, fünf führen Blöcke aus, die Daten durchschieben. Jeder setzt seine eigene Blockzahl, aber alle teilen einen Kerntakt und einen Speichertakt.</translation>
    </message>
    <message>
        <source>Each SM gets the clocks it wants</source>
        <translation>Jeder SM bekommt die Takte, die er will</translation>
    </message>
    <message>
        <source>A clock moves when more than half agree.</source>
        <translation>Ein Takt ändert sich, wenn mehr als die Hälfte zustimmt.</translation>
    </message>
    <message>
        <source>The majority wins, and {outvoted} SMs are outvoted. Lower **computing** to turn the vote.</source>
        <translation>Die Mehrheit gewinnt, und {outvoted} SMs werden überstimmt. Senken Sie **computing**, um die Abstimmung zu kippen.</translation>
    </message>
    <message>
        <source>A change of class</source>
        <translation>Ein Wechsel der Klasse</translation>
    </message>
    <message>
        <source>This kernel changes class midway. The table shows every class and goal.</source>
        <translation>Dieser Kernel wechselt unterwegs die Klasse. Die Tabelle zeigt jede Klasse und jedes Ziel.</translation>
    </message>
    <message>
        <source>Two readings of &quot;waiting&quot;</source>
        <translation>Zwei Lesarten von „warten“</translation>
    </message>
    <message>
        <source>So far, warps waited on memory when they queued to *send* an access. This run counts those that await *data* instead, on the unsaturated kernel.</source>
        <translation>Bisher warteten Warps auf den Speicher, wenn sie anstanden, um einen Zugriff zu *senden*. Dieser Lauf zählt stattdessen jene, die *Daten* erwarten, am ungesättigten Kernel.</translation>
    </message>
    <message>
        <source>It pauses blocks that were hiding latency</source>
        <translation>Er pausiert Blöcke, die Latenz verborgen haben</translation>
    </message>
    <message>
        <source>It keeps all its blocks</source>
        <translation>Er behält alle Blöcke</translation>
    </message>
    <message>
        <source>Nearly every warp here awaits data.</source>
        <translation>Fast jeder Warp hier erwartet Daten.</translation>
    </message>
    <message>
        <source>The target falls to about {block_target}, and the kernel slows down. That is why our model counts the queue.</source>
        <translation>Das Ziel fällt auf etwa {block_target}, und der Kernel wird langsamer. Deshalb zählt unser Modell die Schlange.</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>An urgent kernel</source>
        <translation>Ein dringender Kernel</translation>
    </message>
    <message>
        <source>What must be saved</source>
        <translation>Was gesichert werden muss</translation>
    </message>
    <message>
        <source>A KiB has 1024 bytes.</source>
        <translation>Ein KiB hat 1024 Bytes.</translation>
    </message>
    <message>
        <source>Short blocks</source>
        <translation>Kurze Blöcke</translation>
    </message>
    <message>
        <source>Saving them</source>
        <translation>Sie sichern</translation>
    </message>
    <message>
        <source>Long blocks</source>
        <translation>Lange Blöcke</translation>
    </message>
    <message>
        <source>Other ways to form warps</source>
        <translation>Andere Arten, Warps zu bilden</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>A GPU puts consecutive threads into a warp. Here even and odd threads take different sides, so all {split_warps} warps split.</source>
        <translation>Eine GPU fasst aufeinanderfolgende Threads zu einem Warp zusammen. Hier nehmen gerade und ungerade Threads verschiedene Seiten, also teilen sich alle {split_warps} Warps.</translation>
    </message>
    <message>
        <source>Regrouped</source>
        <translation>Umgruppiert</translation>
    </message>
    <message>
        <source>Do the lanes of a warp still disagree?</source>
        <translation>Sind die Lanes eines Warps noch uneinig?</translation>
    </message>
    <message>
        <source>{split_warps}. Warp efficiency is {warp_efficiency}%.</source>
        <translation>{split_warps}. Die Warp-Effizienz ist {warp_efficiency} %.</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>Der Preis</translation>
    </message>
    <message>
        <source>The lanes of a warp now read every second element, of 4 bytes each.</source>
        <translation>Die Lanes eines Warps lesen jetzt jedes zweite Element, zu je 4 Bytes.</translation>
    </message>
    <message>
        <source>How far apart are the first lane and the last?</source>
        <translation>Wie weit liegen die erste und die letzte Lane auseinander?</translation>
    </message>
    <message>
        <source>{cache_lines}, and half of each goes unused. In order it was one.</source>
        <translation>{cache_lines}, und von jeder bleibt die Hälfte ungenutzt. Der Reihe nach war es eine.</translation>
    </message>
    <message>
        <source>No free lunch</source>
        <translation>Nichts ist umsonst</translation>
    </message>
    <message>
        <source>Memory and the roofline</source>
        <translation>Speicher und die Roofline</translation>
    </message>
    <message>
        <source>Down a column</source>
        <translation>Eine Spalte hinab</translation>
    </message>
    <message>
        <source>A transpose reads along the rows of one matrix and writes down the columns of another. Each row here has 256 floats.</source>
        <translation>Eine Transposition liest entlang der Zeilen einer Matrix und schreibt die Spalten einer anderen hinab. Jede Zeile hat hier 256 Floats.</translation>
    </message>
    <message>
        <source>How many [cache lines](cache-line) does one warp&apos;s store touch?</source>
        <translation>Wie viele [Cache-Lines](cache-line) berührt das Schreiben eines Warps?</translation>
    </message>
    <message>
        <source>How far apart do two neighbouring lanes write?</source>
        <translation>Wie weit auseinander schreiben zwei benachbarte Lanes?</translation>
    </message>
    <message>
        <source>{cache_lines}: one for each lane. Most of each [sector](sector) is moved for nothing.</source>
        <translation>{cache_lines}: eine je Lane. Der größte Teil jedes [Sektors](sector) wird umsonst bewegt.</translation>
    </message>
    <message>
        <source>Through a tile</source>
        <translation>Über eine Kachel</translation>
    </message>
    <message>
        <source>Now each block turns a tile of 32×32 floats in shared memory, and both global accesses run along rows.</source>
        <translation>Jetzt dreht jeder Block eine Kachel von 32×32 Floats im Shared Memory, und beide globalen Zugriffe laufen entlang der Zeilen.</translation>
    </message>
    <message>
        <source>How many passes does it take to read a column of the tile?</source>
        <translation>Wie viele Durchgänge braucht das Lesen einer Spalte der Kachel?</translation>
    </message>
    <message>
        <source>{bank_passes}, since the whole column lies in one [bank](bank).</source>
        <translation>{bank_passes}, denn die ganze Spalte liegt in einer [Bank](bank).</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>Aufgefüllt</translation>
    </message>
    <message>
        <source>A spare word in each row spreads a column over all banks. This is {speedup} times as fast as the plain tile.</source>
        <translation>Ein zusätzliches Wort je Zeile verteilt eine Spalte auf alle Bänke. Das ist {speedup}-mal so schnell wie die schlichte Kachel.</translation>
    </message>
    <message>
        <source>The roofline</source>
        <translation>Die Roofline</translation>
    </message>
    <message>
        <source>The [roofline](roofline) sets a kernel&apos;s operations per byte against two ceilings. This kernel does two operations for every 12 bytes.</source>
        <translation>Die [Roofline](roofline) stellt die Operationen je Byte eines Kernels zwei Dächern gegenüber. Dieser Kernel macht zwei Operationen je 12 Bytes.</translation>
    </message>
    <message>
        <source>The bandwidth of DRAM</source>
        <translation>Die Bandbreite des DRAM</translation>
    </message>
    <message>
        <source>The arithmetic units</source>
        <translation>Die Recheneinheiten</translation>
    </message>
    <message>
        <source>What limits it?</source>
        <translation>Was begrenzt ihn?</translation>
    </message>
    <message>
        <source>Count the operations for each byte.</source>
        <translation>Zählen Sie die Operationen je Byte.</translation>
    </message>
    <message>
        <source>It lies under the slope, and uses {dram_use}% of DRAM&apos;s peak. Only moving fewer bytes would help.</source>
        <translation>Er liegt unter der Schräge und nutzt {dram_use} % der DRAM-Spitzenrate. Nur weniger Bytes zu bewegen würde helfen.</translation>
    </message>
    <message>
        <source>Under the flat roof</source>
        <translation>Unter dem flachen Dach</translation>
    </message>
    <message>
        <source>This kernel does about 250 operations for every 4 bytes.</source>
        <translation>Dieser Kernel macht etwa 250 Operationen je 4 Bytes.</translation>
    </message>
    <message>
        <source>It uses only {dram_use}% of DRAM&apos;s peak, so faster memory would not help.</source>
        <translation>Er nutzt nur {dram_use} % der DRAM-Spitzenrate, schnellerer Speicher hülfe also nicht.</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>A lost update</source>
        <translation>Eine verlorene Änderung</translation>
    </message>
    <message>
        <source>Each of 512 threads reads a bin, adds 1, and writes it back. There are only 16 bins.</source>
        <translation>Jeder von 512 Threads liest ein Fach, addiert 1 und schreibt es zurück. Es gibt nur 16 Fächer.</translation>
    </message>
    <message>
        <source>512</source>
        <translation>512</translation>
    </message>
    <message>
        <source>Less than 512</source>
        <translation>Weniger als 512</translation>
    </message>
    <message>
        <source>What will the bins add up to?</source>
        <translation>Was ergibt die Summe der Fächer?</translation>
    </message>
    <message>
        <source>Two threads may read the same old count.</source>
        <translation>Zwei Threads können denselben alten Stand lesen.</translation>
    </message>
    <message>
        <source>That is a [race](race): two threads use one address, one of them writes, and nothing orders them. The finding names both.</source>
        <translation>Das ist ein [Race](race): Zwei Threads nutzen eine Adresse, einer schreibt, und nichts ordnet sie. Der Befund nennt beide.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>This histogram adds with an [atomic](atomic), which no other thread can interrupt. The checkers find nothing.</source>
        <translation>Dieses Histogramm addiert mit einer [atomaren Operation](atomic), die kein anderer Thread unterbrechen kann. Die Prüfer finden nichts.</translation>
    </message>
    <message>
        <source>Right by luck</source>
        <translation>Richtig durch Glück</translation>
    </message>
    <message>
        <source>Here threads swap values through shared memory. Each block is a single warp, and this run gives the right result.</source>
        <translation>Hier tauschen Threads Werte über das Shared Memory. Jeder Block ist ein einziger Warp, und dieser Lauf gibt das richtige Ergebnis.</translation>
    </message>
    <message>
        <source>Is the kernel correct?</source>
        <translation>Ist der Kernel korrekt?</translation>
    </message>
    <message>
        <source>What makes a lane wait for the value that it reads?</source>
        <translation>Was lässt eine Lane auf den Wert warten, den sie liest?</translation>
    </message>
    <message>
        <source>Nothing promises that a warp&apos;s lanes stay together. A right result never proves that there is no race.</source>
        <translation>Nichts verspricht, dass die Lanes eines Warps zusammenbleiben. Ein richtiges Ergebnis beweist nie, dass es kein Race gibt.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>With four warps to a block, the luck runs out.</source>
        <translation>Mit vier Warps je Block ist das Glück zu Ende.</translation>
    </message>
    <message>
        <source>Make it right.</source>
        <translation>Machen Sie ihn richtig.</translation>
    </message>
    <message>
        <source>All writes to the tile must come before any read.</source>
        <translation>Alles Schreiben in die Kachel muss vor jedem Lesen kommen.</translation>
    </message>
    <message>
        <source>A [barrier](barrier) orders the whole block.</source>
        <translation>Eine [Barriere](barrier) ordnet den ganzen Block.</translation>
    </message>
    <message>
        <source>From the profile to a faster kernel</source>
        <translation>Vom Profil zum schnelleren Kernel</translation>
    </message>
    <message>
        <source>Find the line</source>
        <translation>Die Zeile finden</translation>
    </message>
    <message>
        <source>The profile gives each line its share of the warps&apos; time. Here **stride** is 16.</source>
        <translation>Das Profil gibt jeder Zeile ihren Anteil an der Zeit der Warps. Hier ist **stride** 16.</translation>
    </message>
    <message>
        <source>Uncoalesced accesses</source>
        <translation>Nicht gebündelte Zugriffe</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Bankkonflikte</translation>
    </message>
    <message>
        <source>What will cost most?</source>
        <translation>Was wird am meisten kosten?</translation>
    </message>
    <message>
        <source>Which memory do the lanes read, and how far apart?</source>
        <translation>Welchen Speicher lesen die Lanes, und wie weit auseinander?</translation>
    </message>
    <message>
        <source>The kernel moves {sector_ratio} times the [sectors](sector) that it needs. Start with the first advice: it costs most.</source>
        <translation>Der Kernel bewegt {sector_ratio}-mal so viele [Sektoren](sector), wie er braucht. Beginnen Sie mit dem ersten Rat: Er betrifft das Teuerste.</translation>
    </message>
    <message>
        <source>Know when to stop</source>
        <translation>Wissen, wann Schluss ist</translation>
    </message>
    <message>
        <source>With a stride of 1 it is {speedup} times as fast, and no sector is wasted. Measure again after every change.</source>
        <translation>Mit Schrittweite 1 ist er {speedup}-mal so schnell, und kein Sektor wird verschwendet. Messen Sie nach jeder Änderung neu.</translation>
    </message>
    <message>
        <source>Another kernel</source>
        <translation>Ein anderer Kernel</translation>
    </message>
    <message>
        <source>Here **stride** is 32.</source>
        <translation>Hier ist **stride** 32.</translation>
    </message>
    <message>
        <source>Shared memory takes {pass_ratio} times the passes that it needs. More warps would only lengthen the queue.</source>
        <translation>Das Shared Memory braucht {pass_ratio}-mal so viele Durchgänge wie nötig. Mehr Warps würden nur die Schlange verlängern.</translation>
    </message>
    <message>
        <source>This kernel is right, and its accesses are coalesced. See where its time goes.</source>
        <translation>Dieser Kernel ist richtig, und seine Zugriffe sind gebündelt. Sehen Sie, wo seine Zeit bleibt.</translation>
    </message>
    <message>
        <source>Make it twice as fast.</source>
        <translation>Machen Sie ihn doppelt so schnell.</translation>
    </message>
    <message>
        <source>Must the running sum live in global memory?</source>
        <translation>Muss die laufende Summe im globalen Speicher liegen?</translation>
    </message>
    <message>
        <source>With the sum in a register, the loads no longer wait for the stores, and are in flight together.</source>
        <translation>Mit der Summe in einem Register warten die Ladebefehle nicht mehr auf das Schreiben und sind gemeinsam unterwegs.</translation>
    </message>
    <message>
        <source>Exercises: indexing</source>
        <translation>Übungen: Indizes</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>Vektoraddition</translation>
    </message>
    <message>
        <source>Edit the code beside this panel. It is compiled and checked as you type, on this input and on hidden ones of awkward sizes.</source>
        <translation>Bearbeiten Sie den Code neben diesem Feld. Er wird beim Tippen übersetzt und geprüft, an dieser Eingabe und an verborgenen mit krummen Größen.</translation>
    </message>
    <message>
        <source>Make each thread add its own pair.</source>
        <translation>Lassen Sie jeden Thread sein eigenes Paar addieren.</translation>
    </message>
    <message>
        <source>Count the threads of the blocks before this one.</source>
        <translation>Zählen Sie die Threads der Blöcke vor diesem.</translation>
    </message>
    <message>
        <source>That is the [global index](global-index).</source>
        <translation>Das ist der [globale Index](global-index).</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>The [grid](grid) has more threads than there are elements.</source>
        <translation>Das [Grid](grid) hat mehr Threads, als es Elemente gibt.</translation>
    </message>
    <message>
        <source>Stay inside both buffers.</source>
        <translation>Bleiben Sie in beiden Puffern.</translation>
    </message>
    <message>
        <source>The last element has no right-hand neighbour.</source>
        <translation>Das letzte Element hat keinen rechten Nachbarn.</translation>
    </message>
    <message>
        <source>Every access needs its own check, not only the store.</source>
        <translation>Jeder Zugriff braucht seine eigene Prüfung, nicht nur das Schreiben.</translation>
    </message>
    <message>
        <source>More elements than threads</source>
        <translation>Mehr Elemente als Threads</translation>
    </message>
    <message>
        <source>This grid has 256 threads, however large the problem.</source>
        <translation>Dieses Grid hat 256 Threads, wie groß das Problem auch ist.</translation>
    </message>
    <message>
        <source>Double every element exactly once.</source>
        <translation>Verdoppeln Sie jedes Element genau einmal.</translation>
    </message>
    <message>
        <source>Loop, and step by the number of threads in the grid.</source>
        <translation>Nehmen Sie eine Schleife mit der Threadzahl des Grids als Schritt.</translation>
    </message>
    <message>
        <source>That is a grid-stride loop.</source>
        <translation>Das ist eine Grid-Stride-Schleife.</translation>
    </message>
    <message>
        <source>Blocks are 16×16, and the image need not be square.</source>
        <translation>Die Blöcke sind 16×16, und das Bild muss nicht quadratisch sein.</translation>
    </message>
    <message>
        <source>Mirror every row.</source>
        <translation>Spiegeln Sie jede Zeile.</translation>
    </message>
    <message>
        <source>Pixel (x, y) lies at `y * width + x`.</source>
        <translation>Pixel (x, y) liegt bei `y * width + x`.</translation>
    </message>
    <message>
        <source>A row is `width` elements long, whatever the height.</source>
        <translation>Eine Zeile ist `width` Elemente lang, egal wie hoch das Bild ist.</translation>
    </message>
    <message>
        <source>Exercises: memory</source>
        <translation>Übungen: Speicher</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>Coalescing</translation>
    </message>
    <message>
        <source>This kernel is right, but neighbouring lanes read far apart.</source>
        <translation>Dieser Kernel ist richtig, aber benachbarte Lanes lesen weit auseinander.</translation>
    </message>
    <message>
        <source>Does it matter which thread takes which pixel?</source>
        <translation>Ist es wichtig, welcher Thread welches Pixel nimmt?</translation>
    </message>
    <message>
        <source>Neighbouring lanes now share [sectors](sector).</source>
        <translation>Benachbarte Lanes teilen sich jetzt [Sektoren](sector).</translation>
    </message>
    <message>
        <source>A tile</source>
        <translation>Eine Kachel</translation>
    </message>
    <message>
        <source>Each input is loaded nine times.</source>
        <translation>Jede Eingabe wird neunmal geladen.</translation>
    </message>
    <message>
        <source>Load it into [shared memory](shared-memory) once.</source>
        <translation>Laden Sie sie einmal ins [Shared Memory](shared-memory).</translation>
    </message>
    <message>
        <source>A block needs 8 inputs past its own, and a [barrier](barrier).</source>
        <translation>Ein Block braucht 8 Eingaben über seine eigenen hinaus, und eine [Barriere](barrier).</translation>
    </message>
    <message>
        <source>The extra inputs are called the halo.</source>
        <translation>Die zusätzlichen Eingaben heißen Halo.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>The loads are [coalesced](coalescing), but the stores are not.</source>
        <translation>Die Ladebefehle sind [gebündelt](coalescing), die Schreibbefehle nicht.</translation>
    </message>
    <message>
        <source>Coalesce both.</source>
        <translation>Bündeln Sie beide.</translation>
    </message>
    <message>
        <source>Turn each tile round in shared memory.</source>
        <translation>Drehen Sie jede Kachel im Shared Memory um.</translation>
    </message>
    <message>
        <source>Now both sides move along rows.</source>
        <translation>Jetzt gehen beide Seiten die Zeilen entlang.</translation>
    </message>
    <message>
        <source>A column of this tile lies in one [bank](bank).</source>
        <translation>Eine Spalte dieser Kachel liegt in einer [Bank](bank).</translation>
    </message>
    <message>
        <source>Remove the conflicts, and stay coalesced.</source>
        <translation>Beseitigen Sie die Konflikte, und bleiben Sie gebündelt.</translation>
    </message>
    <message>
        <source>What if a row of the tile were a word longer?</source>
        <translation>Und wenn eine Zeile der Kachel ein Wort länger wäre?</translation>
    </message>
    <message>
        <source>With 33 words to a row, a column crosses all banks.</source>
        <translation>Mit 33 Wörtern je Zeile kreuzt eine Spalte alle Bänke.</translation>
    </message>
    <message>
        <source>A tiled product</source>
        <translation>Ein gekacheltes Produkt</translation>
    </message>
    <message>
        <source>Each thread loads a whole row and a whole column.</source>
        <translation>Jeder Thread lädt eine ganze Zeile und eine ganze Spalte.</translation>
    </message>
    <message>
        <source>Share them through tiles.</source>
        <translation>Teilen Sie sie über Kacheln.</translation>
    </message>
    <message>
        <source>Fill what lies outside a matrix with 0, and use two barriers a round.</source>
        <translation>Füllen Sie mit 0, was außerhalb einer Matrix liegt, und nehmen Sie zwei Barrieren je Runde.</translation>
    </message>
    <message>
        <source>A tile of 16×16 cuts the loads to a sixteenth.</source>
        <translation>Eine Kachel von 16×16 senkt die Ladebefehle auf ein Sechzehntel.</translation>
    </message>
    <message>
        <source>Exercises: working together</source>
        <translation>Übungen: Zusammenarbeit</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Many threads update the same bin: a [race](race).</source>
        <translation>Viele Threads ändern dasselbe Fach: ein [Race](race).</translation>
    </message>
    <message>
        <source>Count every value.</source>
        <translation>Zählen Sie jeden Wert.</translation>
    </message>
    <message>
        <source>Reading, adding and writing must be one step.</source>
        <translation>Lesen, Addieren und Schreiben müssen ein Schritt sein.</translation>
    </message>
    <message>
        <source>An [atomic](atomic) loses no update.</source>
        <translation>Eine [atomare Operation](atomic) verliert keine Änderung.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Every thread adds to one address in global memory.</source>
        <translation>Jeder Thread addiert auf eine Adresse im globalen Speicher.</translation>
    </message>
    <message>
        <source>Add up each block first, and use one atomic a block.</source>
        <translation>Summieren Sie erst jeden Block, und nehmen Sie eine atomare Operation je Block.</translation>
    </message>
    <message>
        <source>Halve the working threads each round, with a barrier between.</source>
        <translation>Halbieren Sie in jeder Runde die arbeitenden Threads, mit einer Barriere dazwischen.</translation>
    </message>
    <message>
        <source>That is a [reduction](reduction).</source>
        <translation>Das ist eine [Reduktion](reduction).</translation>
    </message>
    <message>
        <source>Within a warp</source>
        <translation>Innerhalb eines Warps</translation>
    </message>
    <message>
        <source>One lane of each warp does all the work.</source>
        <translation>Eine Lane jedes Warps macht die ganze Arbeit.</translation>
    </message>
    <message>
        <source>Let each lane load one value, and use no shared memory.</source>
        <translation>Lassen Sie jede Lane einen Wert laden, und nehmen Sie kein Shared Memory.</translation>
    </message>
    <message>
        <source>`__shfl_down_sync` reads from another lane. All 32 must call it.</source>
        <translation>`__shfl_down_sync` liest von einer anderen Lane. Alle 32 müssen es aufrufen.</translation>
    </message>
    <message>
        <source>Five shuffles reduce a warp.</source>
        <translation>Fünf Shuffles reduzieren einen Warp.</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>This scan has a barrier in each round, and still has a race.</source>
        <translation>Dieser Scan hat in jeder Runde eine Barriere und trotzdem ein Race.</translation>
    </message>
    <message>
        <source>A thread may write its sum before its neighbour has read it.</source>
        <translation>Ein Thread kann seine Summe schreiben, bevor sein Nachbar sie gelesen hat.</translation>
    </message>
    <message>
        <source>Read, wait, and only then write.</source>
        <translation>Lesen, warten, und erst dann schreiben.</translation>
    </message>
    <message>
        <source>A second kernel, in orange, arrives when every SM is full, and it is urgent. The simplest way to let it in is to **drain**: start no more of the other blocks, and give it each place that comes free.

These blocks are short, so it waits {urgent_wait_us} µs.</source>
        <translation>Ein zweiter Kernel, in Orange, trifft ein, wenn alle SMs voll sind, und er ist dringend. Am einfachsten lässt man die SMs **leerlaufen**: Kein anderer Block startet mehr, und er bekommt jeden Platz, der frei wird.

Diese Blöcke sind kurz, er wartet also {urgent_wait_us} µs.</translation>
    </message>
    <message>
        <source>The other way is to stop the running blocks, **save** their registers and shared memory to DRAM, and restore them afterwards.

Now the blocks are long. Each of the 4 SMs holds 2048 threads with 32 registers of 4 bytes.</source>
        <translation>Der andere Weg: die laufenden Blöcke anhalten, ihre Register und ihr Shared Memory im DRAM **sichern** und sie danach zurückladen.

Jetzt sind die Blöcke lang. Jeder der 4 SMs hält 2048 Threads mit 32 Registern zu 4 Bytes.</translation>
    </message>
    <message>
        <source>How many KiB are saved in all?</source>
        <translation>Wie viele KiB werden insgesamt gesichert?</translation>
    </message>
    <message>
        <source>{saved_kib} KiB. Writing them takes {save_us} µs, and reading them back {restore_us} µs. No warp runs meanwhile.</source>
        <translation>{saved_kib} KiB. Das Schreiben dauert {save_us} µs, das Zurücklesen {restore_us} µs. Währenddessen läuft kein Warp.</translation>
    </message>
    <message>
        <source>Each thread here does about 500 multiplications and additions.</source>
        <translation>Jeder Thread führt hier etwa 500 Multiplikationen und Additionen aus.</translation>
    </message>
    <message>
        <source>Waiting for blocks to end</source>
        <translation>Auf das Ende von Blöcken warten</translation>
    </message>
    <message>
        <source>Which lets the urgent kernel start sooner?</source>
        <translation>Womit startet der dringende Kernel früher?</translation>
    </message>
    <message>
        <source>A place comes free only when a whole block has ended.</source>
        <translation>Ein Platz wird erst frei, wenn ein ganzer Block fertig ist.</translation>
    </message>
    <message>
        <source>Draining makes it wait {urgent_wait_us} µs. Switch **Preemption** to see saving beat that. The wait for a save doesn&apos;t grow with the blocks&apos; length.</source>
        <translation>Beim Leerlaufen wartet er {urgent_wait_us} µs. Stellen Sie **Verdrängung** um: Sichern ist schneller. Die Wartezeit dafür wächst nicht mit der Länge der Blöcke.</translation>
    </message>
    <message>
        <source>Back to threads that do one multiplication and one addition.</source>
        <translation>Zurück zu Threads mit einer Multiplikation und einer Addition.</translation>
    </message>
    <message>
        <source>Saving moves about as many bytes as before.</source>
        <translation>Das Sichern bewegt etwa so viele Bytes wie zuvor.</translation>
    </message>
    <message>
        <source>Saving makes it wait {urgent_wait_us} µs, and the restore costs {restore_us} µs more. Switch **Preemption** to see: short blocks are gone before they could be saved.</source>
        <translation>Beim Sichern wartet er {urgent_wait_us} µs, und das Zurückladen kostet weitere {restore_us} µs. Stellen Sie **Verdrängung** um: Kurze Blöcke sind fertig, bevor sie gesichert wären.</translation>
    </message>
    <message>
        <source>Research designs have dealt threads to warps in other orders. Here is the same code, on a GPU that puts a block&apos;s even threads into its first warps, and the odd ones into the rest.</source>
        <translation>In der Forschung wurden Threads auch in anderer Reihenfolge auf Warps verteilt. Hier läuft derselbe Code auf einer GPU, die die geraden Threads eines Blocks in die ersten Warps legt und die ungeraden in die übrigen.</translation>
    </message>
    <message>
        <source>An order that suits the branches can spoil [coalescing](coalescing). Sorting the *data* can give both. To try this on any kernel, set **Warp formation** under More settings.</source>
        <translation>Eine Reihenfolge, die zu den Verzweigungen passt, kann das [Coalescing](coalescing) verderben. Wer die *Daten* sortiert, bekommt oft beides. Für jeden anderen Kernel gibt es **Warp-Bildung** in den weiteren Einstellungen.</translation>
    </message>
</context>
<context>
    <name>LineProfile</name>
    <message>
        <source>Instructions executed: %1</source>
        <translation>Ausgeführte Befehle: %1</translation>
    </message>
    <message>
        <source>Sectors per request: %1 (ideal %2)</source>
        <translation>Sektoren je Anfrage: %1 (ideal %2)</translation>
    </message>
    <message>
        <source>Bank passes (wavefronts) per request: %1 (ideal %2)</source>
        <translation>Bankdurchgänge (Wavefronts) je Anfrage: %1 (ideal %2)</translation>
    </message>
    <message>
        <source>Divergent in %1 of %2 warps, with %3 of the lanes active</source>
        <translation>Divergent in %1 von %2 Warps, mit %3 aktiven Lanes</translation>
    </message>
    <message>
        <source>%1 of the warps&apos; cycles, not counting their waits for a turn</source>
        <translation>%1 der Takte aller Warps, ohne das Warten, bis sie an der Reihe sind</translation>
    </message>
</context>
<context>
    <name>LinksPicture</name>
    <message>
        <source>Read: %1. Written: %2.
Busy for %3 of the run.</source>
        <translation>Gelesen: %1. Geschrieben: %2.
Ausgelastet in %3 des Laufs.</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SMs</translation>
    </message>
    <message>
        <source>Shared memory lies in the SMs
Read: %1. Written: %2. Busy for %3 of the run.</source>
        <translation>Das Shared Memory liegt in den SMs
Gelesen: %1. Geschrieben: %2. Ausgelastet in %3 des Laufs.</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
</context>
<context>
    <name>LoopPane</name>
    <message>
        <source>Idle cycles</source>
        <translation>Leerlauftakte</translation>
    </message>
    <message>
        <source>Memory-delay cycles</source>
        <translation>Takte mit Speicherstau</translation>
    </message>
    <message>
        <source>Cycles in which the load/store unit was blocked.</source>
        <translation>Takte, in denen die Lade-/Speichereinheit blockiert war.</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Resident warps that are not paused.</source>
        <translation>Residente Warps, die nicht pausiert sind.</translation>
    </message>
    <message>
        <source>Waiting on memory</source>
        <translation>Wartet auf Speicher</translation>
    </message>
    <message>
        <source>Warps that need data which is on its way.</source>
        <translation>Warps, deren Daten noch unterwegs sind.</translation>
    </message>
    <message>
        <source>Ready for ALU</source>
        <translation>Bereit für ALU</translation>
    </message>
    <message>
        <source>Warps with arithmetic ready that did not issue.</source>
        <translation>Warps mit bereiter Rechnung, die nicht ausgegeben wurden.</translation>
    </message>
    <message>
        <source>Ready for memory</source>
        <translation>Bereit für Speicher</translation>
    </message>
    <message>
        <source>Warps with a global access ready that did not issue.</source>
        <translation>Warps mit bereitem globalem Zugriff, die nicht ausgegeben wurden.</translation>
    </message>
    <message>
        <source>target stays at %1</source>
        <translation>Ziel bleibt bei %1</translation>
    </message>
    <message>
        <source>asked in %1 of %2 epochs in a row</source>
        <translation>in %1 von %2 Epochen verlangt</translation>
    </message>
    <message>
        <source>can&apos;t go below one block</source>
        <translation>weniger als ein Block geht nicht</translation>
    </message>
    <message>
        <source>no room for another block</source>
        <translation>kein Platz für weiteren Block</translation>
    </message>
    <message>
        <source>target goes from %1 to %2</source>
        <translation>Ziel geht von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 running, %2 paused</source>
        <translation>%1 laufen, %2 pausiert</translation>
    </message>
    <message>
        <source>Block %1 is paused: it keeps its resources and issues nothing.</source>
        <translation>Block %1 ist pausiert: Er behält seine Ressourcen und gibt nichts aus.</translation>
    </message>
    <message>
        <source>Block %1 is running.</source>
        <translation>Block %1 läuft.</translation>
    </message>
    <message>
        <source>DYNCTA has no vote: each SM sets its own block count, and the clocks stay as they are.</source>
        <translation>DYNCTA stimmt nicht ab: Jeder SM bestimmt seine Blockzahl, und die Takte bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 of %2 vote up</source>
        <translation>%1 von %2 für höher</translation>
    </message>
    <message>
        <source>%1 of %2 vote down</source>
        <translation>%1 von %2 für tiefer</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>all vote to stay</source>
        <translation>alle für gleich</translation>
    </message>
    <message>
        <source>5  This epoch: block target %1, core %2, memory %3</source>
        <translation>5  Diese Epoche: Blockziel %1, Kern %2, Speicher %3</translation>
    </message>
    <message>
        <source>5  Next epoch: block target %1, core %2, memory %3</source>
        <translation>5  Nächste Epoche: Blockziel %1, Kern %2, Speicher %3</translation>
    </message>
    <message>
        <source>Nothing to show for this run.</source>
        <translation>Für diesen Lauf gibt es nichts zu zeigen.</translation>
    </message>
    <message>
        <source>1  Count, on SM %1</source>
        <translation>1  Zählen, auf SM %1</translation>
    </message>
    <message>
        <source>2  Decide</source>
        <translation>2  Entscheiden</translation>
    </message>
    <message>
        <source>3  Adjust blocks</source>
        <translation>3  Blöcke anpassen</translation>
    </message>
    <message>
        <source>4  Vote on clocks</source>
        <translation>4  Über Takte abstimmen</translation>
    </message>
    <message>
        <source>Cycles in which no warp was ready and the load/store unit had nothing to do.</source>
        <translation>Takte, in denen kein Warp bereit war und die Lade-/Speichereinheit nichts zu tun hatte.</translation>
    </message>
    <message>
        <source>No rule holds</source>
        <translation>Keine Regel trifft zu</translation>
    </message>
    <message>
        <source>One vote per SM. A clock is chip-wide, so it moves only when a majority agrees, by one of three levels. A red ring marks an SM that is outvoted.</source>
        <translation>Eine Stimme je SM. Ein Takt gilt für den ganzen Chip und ändert sich daher nur mit einer Mehrheit, um eine von drei Stufen. Ein roter Ring markiert einen überstimmten SM.</translation>
    </message>
    <message>
        <source>too busy to slow</source>
        <translation>zu ausgelastet</translation>
    </message>
    <message>
        <source>A check that we added overrules the vote: the core was %1 busy.</source>
        <translation>Unsere Zusatzprüfung überstimmt die Wahl: Kern zu %1 ausgelastet.</translation>
    </message>
    <message>
        <source>A check that we added overrules the vote: memory was %1 busy.</source>
        <translation>Unsere Zusatzprüfung überstimmt die Wahl: Speicher zu %1 ausgelastet.</translation>
    </message>
</context>
<context>
    <name>MadeUpText</name>
    <message>
        <source>arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>dynamic shared memory</source>
        <translation>dynamisches Shared Memory</translation>
    </message>
    <message>
        <source>Made up: %1.</source>
        <translation>Erfunden: %1.</translation>
    </message>
    <message>
        <source>Buffers were enlarged until the kernel fit.</source>
        <translation>Die Puffer wurden vergrößert, bis der Kernel hineinpasste.</translation>
    </message>
    <message>
        <source>Registers are estimated.</source>
        <translation>Die Register sind geschätzt.</translation>
    </message>
    <message>
        <source>It ran only after its buffers were enlarged to fit, so it may overrun the real ones.</source>
        <translation>Er lief erst, nachdem seine Puffer passend vergrößert wurden, und kann daher die echten überschreiten.</translation>
    </message>
    <message>
        <source>It ran to its end on a made-up launch, which says little about the real one.</source>
        <translation>Er lief bei einem erfundenen Start bis zum Ende, was wenig über den echten sagt.</translation>
    </message>
    <message>
        <source>It ran without faults.</source>
        <translation>Er lief ohne Fehler.</translation>
    </message>
</context>
<context>
    <name>MemoryText</name>
    <message>
        <source>Atomic</source>
        <translation>Atomare Operation</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: 32 banks, one pass</source>
        <translation>%1: 32 Bänke, ein Durchgang</translation>
    </message>
    <message>
        <source>%1: 32 banks, %2 passes</source>
        <translation>%1: 32 Bänke, %2 Durchgänge</translation>
    </message>
    <message>
        <source>%1: one sector</source>
        <translation>%1: ein Sektor</translation>
    </message>
    <message>
        <source>%1: %2 sectors</source>
        <translation>%1: %2 Sektoren</translation>
    </message>
    <message>
        <source>On %1, shared memory serves the lanes with no conflict</source>
        <translation>In %1 bedient das Shared Memory die Lanes ohne Konflikt</translation>
    </message>
    <message>
        <source>No bank is asked for more words than the access&apos;s width needs.</source>
        <translation>Keine Bank muss mehr Wörter liefern, als die Breite des Zugriffs verlangt.</translation>
    </message>
    <message>
        <source>On %1, shared memory takes %2 passes where %3 would do</source>
        <translation>In %1 braucht das Shared Memory %2 Durchgänge, wo %3 reichen würden</translation>
    </message>
    <message>
        <source>Atomics on one bank take turns, even on the same word.</source>
        <translation>Atomare Operationen auf einer Bank kommen nacheinander dran, selbst auf demselben Wort.</translation>
    </message>
    <message>
        <source>A bank gives one word a pass, and several of these lanes ask one bank for different words.</source>
        <translation>Eine Bank liefert ein Wort je Durchgang, und mehrere dieser Lanes wollen von einer Bank verschiedene Wörter.</translation>
    </message>
    <message>
        <source>On %1, the lanes share as few sectors as they can</source>
        <translation>In %1 nutzen die Lanes nur die nötigen Sektoren</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes. This access moves %1 bytes, and uses %2.</source>
        <translation>Speicher bewegt sich in Sektoren zu 32 Bytes. Dieser Zugriff bewegt %1 Bytes und nutzt %2.</translation>
    </message>
    <message>
        <source>On %1, the warp moves %2 times the bytes that it uses</source>
        <translation>In %1 bewegt der Warp %2-mal so viele Bytes, wie er nutzt</translation>
    </message>
    <message>
        <source>Memory moves in sectors of 32 bytes, and these lanes touch %1 where %2 would do.</source>
        <translation>Speicher bewegt sich in Sektoren zu 32 Bytes, und diese Lanes berühren %1, wo %2 reichen würden.</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>shared</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>one cell written</source>
        <translation>eine Zelle geschrieben</translation>
    </message>
    <message>
        <source>one cell read</source>
        <translation>eine Zelle gelesen</translation>
    </message>
    <message>
        <source>written along a row</source>
        <translation>zeilenweise geschrieben</translation>
    </message>
    <message>
        <source>read along a row</source>
        <translation>zeilenweise gelesen</translation>
    </message>
    <message>
        <source>written down a column</source>
        <translation>spaltenweise geschrieben</translation>
    </message>
    <message>
        <source>read down a column</source>
        <translation>spaltenweise gelesen</translation>
    </message>
    <message>
        <source>written %1 cells apart</source>
        <translation>im Abstand %1 geschrieben</translation>
    </message>
    <message>
        <source>read %1 cells apart</source>
        <translation>im Abstand %1 gelesen</translation>
    </message>
    <message>
        <source>Word %1, in bank %2</source>
        <translation>Wort %1, in Bank %2</translation>
    </message>
    <message>
        <source>Not written yet.</source>
        <translation>Noch nicht geschrieben.</translation>
    </message>
    <message>
        <source>Thread %1 applied an atomic with %2 on %3, in cycle %4.</source>
        <translation>Thread %1 führte in %3 eine atomare Operation mit %2 aus, in Takt %4.</translation>
    </message>
    <message>
        <source>Thread %1 wrote %2 on %3, in cycle %4.</source>
        <translation>Thread %1 schrieb %2 in %3, in Takt %4.</translation>
    </message>
    <message>
        <source>It starts as %1.</source>
        <translation>Anfangs ist sie %1.</translation>
    </message>
    <message>
        <source>The kernel never writes it.</source>
        <translation>Der Kernel schreibt sie nie.</translation>
    </message>
    <message>
        <source>Its last write is by thread %1 of block %2, on %3, in cycle %4.</source>
        <translation>Zuletzt schreibt sie Thread %1 von Block %2, in %3, in Takt %4.</translation>
    </message>
    <message>
        <source>It ends as %1.</source>
        <translation>Am Ende ist sie %1.</translation>
    </message>
    <message>
        <source>Click to follow that thread&apos;s warp.</source>
        <translation>Klicken Sie, um dem Warp dieses Threads zu folgen.</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>das Shared Memory</translation>
    </message>
    <message>
        <source>SMs to L1</source>
        <translation>SMs zum L1</translation>
    </message>
    <message>
        <source>L1 to L2</source>
        <translation>L1 zum L2</translation>
    </message>
    <message>
        <source>L2 to DRAM</source>
        <translation>L2 zum DRAM</translation>
    </message>
    <message>
        <source>No bytes have moved</source>
        <translation>Es wurden keine Bytes bewegt</translation>
    </message>
    <message>
        <source>The busiest link: %1, at %2 of its limit</source>
        <translation>Am stärksten genutzt: %1, mit %2 der Grenze</translation>
    </message>
</context>
<context>
    <name>MemoryView</name>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>The buffers and the shared memory, with the cells that the warp touches lit</source>
        <translation>Die Puffer und das Shared Memory; die Zellen, die der Warp berührt, leuchten</translation>
    </message>
    <message>
        <source>Lanes to sectors and banks</source>
        <translation>Lanes auf Sektoren und Bänke</translation>
    </message>
    <message>
        <source>Where each lane of an access goes</source>
        <translation>Wohin jede Lane eines Zugriffs geht</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Where the bytes go</source>
        <translation>Wohin die Bytes gehen</translation>
    </message>
    <message>
        <source>The bytes read and written over each link</source>
        <translation>Die über jede Verbindung gelesenen und geschriebenen Bytes</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Gekachelt</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>Aufgefüllt</translation>
    </message>
    <message>
        <source>The previous warp</source>
        <translation>Der vorige Warp</translation>
    </message>
    <message>
        <source>Warp ›</source>
        <translation>Warp ›</translation>
    </message>
    <message>
        <source>The next warp. A click on a cell picks the one that wrote it.</source>
        <translation>Der nächste Warp. Ein Klick auf eine Zelle wählt den, der sie schrieb.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>The data of block %1, warp %2</source>
        <translation>Die Daten von Block %1, Warp %2</translation>
    </message>
    <message>
        <source>made-up arguments</source>
        <translation>erfundene Argumente</translation>
    </message>
    <message>
        <source>whole run</source>
        <translation>ganzer Lauf</translation>
    </message>
    <message>
        <source>as far as simulated</source>
        <translation>soweit simuliert</translation>
    </message>
    <message>
        <source>this warp&apos;s cells</source>
        <translation>Zellen dieses Warps</translation>
    </message>
    <message>
        <source>moved, not used</source>
        <translation>bewegt, nicht genutzt</translation>
    </message>
    <message>
        <source>written so far</source>
        <translation>bisher geschrieben</translation>
    </message>
    <message>
        <source>as at the start</source>
        <translation>wie am Anfang</translation>
    </message>
    <message>
        <source>This warp touches none of the launch&apos;s buffers.</source>
        <translation>Dieser Warp berührt keinen Puffer des Starts.</translation>
    </message>
    <message>
        <source>Mapping the data…</source>
        <translation>Die Daten werden erfasst…</translation>
    </message>
    <message>
        <source>The data was not mapped.</source>
        <translation>Die Daten wurden nicht erfasst.</translation>
    </message>
    <message>
        <source>This warp neither loads nor stores</source>
        <translation>Dieser Warp lädt und schreibt nichts</translation>
    </message>
    <message>
        <source>The run goes on past the accesses that were kept</source>
        <translation>Der Lauf geht über die aufgezeichneten Zugriffe hinaus</translation>
    </message>
    <message>
        <source>This warp has made its last access, and the others do the rest</source>
        <translation>Dieser Warp hat seinen letzten Zugriff gemacht, die anderen erledigen den Rest</translation>
    </message>
    <message>
        <source>Over the whole run: %1.</source>
        <translation>Im ganzen Lauf: %1.</translation>
    </message>
    <message>
        <source>access %1 of %2</source>
        <translation>Zugriff %1 von %2</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Can&apos;t read the file: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>Can&apos;t write the file: %1. What it held before is unchanged.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1. Ihr bisheriger Inhalt ist unverändert.</translation>
    </message>
    <message>
        <source>Unknown GPU &quot;%1&quot;. Did you mean %2? &quot;warpglass-cli gpus&quot; lists them all.</source>
        <translation>Unbekannte GPU „%1“. Meinten Sie %2? „warpglass-cli gpus“ listet alle auf.</translation>
    </message>
    <message>
        <source>Unknown setting &quot;%1&quot;. Did you mean %2?</source>
        <translation>Unbekannte Einstellung „%1“. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number that fits here.</source>
        <translation>%1: „%2“ ist keine Zahl, die hier passt.</translation>
    </message>
    <message>
        <source>%1: %2 is out of range; it must be from %3 to %4.</source>
        <translation>%1: %2 liegt außerhalb des Bereichs von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a size such as 256 or 16x16, with every side at least 1.</source>
        <translation>%1: „%2“ ist keine Größe wie 256 oder 16x16, bei der jede Seite mindestens 1 ist.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1: „%2“ ist keines von %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>%1 and %2 can&apos;t be given together.</source>
        <translation>%1 und %2 können nicht zusammen angegeben werden.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>The table has no &quot;%1&quot; column. Its header needs gpu and block.</source>
        <translation>Die Tabelle hat keine Spalte „%1“. Ihr Kopf braucht gpu und block.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; appears twice, so it is unclear which is meant.</source>
        <translation>Die Spalte „%1“ kommt zweimal vor; es ist unklar, welche gemeint ist.</translation>
    </message>
    <message>
        <source>The &quot;%1&quot; cell is empty, and it has no default.</source>
        <translation>Die Zelle „%1“ ist leer und hat keinen Standardwert.</translation>
    </message>
    <message>
        <source>This row has %1 cells and the header has %2. Quote any cell that holds the separator.</source>
        <translation>Diese Zeile hat %1 Zellen, der Kopf %2. Setzen Sie Zellen mit dem Trennzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could hold a thousands separator or a decimal mark. Write it with neither.</source>
        <translation>%1: „%2“ könnte ein Tausender- oder ein Dezimaltrennzeichen enthalten. Schreiben Sie die Zahl ohne beides.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>This file has format %1, from a newer Warpglass. This version reads up to format %2.</source>
        <translation>Diese Datei hat das Format %1 aus einem neueren Warpglass. Diese Version liest bis Format %2.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is missing or malformed.</source>
        <translation>Das Feld „%1“ fehlt oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Malformed PTX: expected &quot;%1&quot; but found %2.</source>
        <translation>Fehlerhaftes PTX: „%1“ erwartet, aber %2 gefunden.</translation>
    </message>
    <message>
        <source>Malformed PTX: did not expect %1.</source>
        <translation>Fehlerhaftes PTX: %1 war nicht erwartet.</translation>
    </message>
    <message>
        <source>Malformed PTX: the %1 that opens here is never closed.</source>
        <translation>Fehlerhaftes PTX: Das hier öffnende %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Malformed PTX: &quot;%1&quot; is not declared.</source>
        <translation>Fehlerhaftes PTX: „%1“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>Malformed PTX: &quot;%1&quot; is declared twice.</source>
        <translation>Fehlerhaftes PTX: „%1“ ist doppelt deklariert.</translation>
    </message>
    <message>
        <source>Malformed PTX: the operands don&apos;t fit &quot;%1&quot;.</source>
        <translation>Fehlerhaftes PTX: Die Operanden passen nicht zu „%1“.</translation>
    </message>
    <message>
        <source>The instruction &quot;%1&quot; is unknown or not supported, so this kernel can&apos;t run.</source>
        <translation>Der Befehl „%1“ ist unbekannt oder wird nicht unterstützt; dieser Kernel kann nicht laufen.</translation>
    </message>
    <message>
        <source>The function &quot;%1&quot; is not defined in this file and not supported, so this kernel can&apos;t run.</source>
        <translation>Die Funktion „%1“ ist in dieser Datei nicht definiert und wird nicht unterstützt; dieser Kernel kann nicht laufen.</translation>
    </message>
    <message>
        <source>Only PTX with .address_size 64 is supported.</source>
        <translation>Nur PTX mit .address_size 64 wird unterstützt.</translation>
    </message>
    <message>
        <source>No kernel found. A kernel is a __global__ function, or a .entry in PTX; a template needs an instance.</source>
        <translation>Kein Kernel gefunden. Ein Kernel ist eine __global__-Funktion oder ein .entry in PTX; ein Template braucht eine Instanz.</translation>
    </message>
    <message>
        <source>No kernel is named &quot;%1&quot;. There are: %2.</source>
        <translation>Kein Kernel heißt „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Several kernels fit; choose one with --kernel: %1.</source>
        <translation>Mehrere Kernel passen; wählen Sie einen mit --kernel: %1.</translation>
    </message>
    <message>
        <source>The kernel uses no variable named &quot;%1&quot;.</source>
        <translation>Der Kernel verwendet keine Variable namens „%1“.</translation>
    </message>
    <message>
        <source>%1 takes %2 arguments, but was given %3.</source>
        <translation>%1 nimmt %2 Argumente, erhielt aber %3.</translation>
    </message>
    <message>
        <source>Argument %1: &quot;%2&quot; is neither a number nor a buffer such as f32[4096]:iota.</source>
        <translation>Argument %1: „%2“ ist weder eine Zahl noch ein Puffer wie f32[4096]:iota.</translation>
    </message>
    <message>
        <source>Argument %1: &quot;%2&quot; doesn&apos;t fit its parameter, which takes %3.</source>
        <translation>Argument %1: „%2“ passt nicht zu seinem Parameter, der %3 nimmt.</translation>
    </message>
    <message>
        <source>Argument %1 is not a buffer, so it can&apos;t be dumped.</source>
        <translation>Argument %1 ist kein Puffer und lässt sich nicht ausgeben.</translation>
    </message>
    <message>
        <source>This launch stands in for an imported kernel whose code is missing, so it has no time.</source>
        <translation>Dieser Start ersetzt einen importierten Kernel, dessen Code fehlt, und hat daher keine Zeit.</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1, which was not found. On Debian or Ubuntu: sudo apt install clang. PTX and the bundled kernels run without it.</source>
        <translation>CUDA C++ braucht %1, das nicht gefunden wurde. Unter Debian oder Ubuntu: sudo apt install clang. PTX und die mitgelieferten Kernel laufen auch ohne.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>The compiler was stopped after %1 seconds.</source>
        <translation>Der Compiler wurde nach %1 Sekunden gestoppt.</translation>
    </message>
    <message>
        <source>This computer ran out of memory. Try smaller buffers or a smaller grid.</source>
        <translation>Diesem Rechner ist der Speicher ausgegangen. Versuchen Sie kleinere Puffer oder ein kleineres Grid.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The file has at least %1 bytes; the limit is %2.</source>
        <translation>Die Datei hat mindestens %1 Bytes; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This is nested %1 deep; the limit is %2.</source>
        <translation>Dies ist %1 Ebenen tief geschachtelt; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This declares %1 registers; the limit is %2.</source>
        <translation>Dies deklariert %1 Register; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>With its calls inlined the kernel has at least %1 instructions; the limit is %2.</source>
        <translation>Mit eingebetteten Aufrufen hat der Kernel mindestens %1 Befehle; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The variables take at least %1 bytes; the limit is %2.</source>
        <translation>Die Variablen belegen mindestens %1 Bytes; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Each thread needs %1 bytes of local memory or parameters; the limit is %2.</source>
        <translation>Jeder Thread braucht %1 Bytes an lokalem Speicher oder Parametern; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The buffers take %1 bytes; the limit is %2.</source>
        <translation>Die Puffer belegen %1 Bytes; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The resident threads need %1 bytes of state; the limit is %2. Use fewer SMs or blocks.</source>
        <translation>Die residenten Threads brauchen %1 Bytes Zustand; die Grenze ist %2. Verwenden Sie weniger SMs oder Blöcke.</translation>
    </message>
    <message>
        <source>An SM would hold %1 warps; the simulator&apos;s limit is %2.</source>
        <translation>Ein SM würde %1 Warps halten; die Grenze des Simulators ist %2.</translation>
    </message>
    <message>
        <source>The grid has %1 blocks; the limit is %2.</source>
        <translation>Das Grid hat %1 Blöcke; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The lesson has %1 steps; the limit is %2.</source>
        <translation>Die Lektion hat %1 Schritte; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A question has %1 choices; the limit is %2.</source>
        <translation>Eine Frage hat %1 Antwortmöglichkeiten; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The scenario has %1 launches; the limit is %2.</source>
        <translation>Das Szenario hat %1 Starts; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 threads, and the limit is %2.</source>
        <translation>Kein Start möglich: Ein Block hat %1 Threads, die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: the block is %1 deep in z, and the limit is %2.</source>
        <translation>Kein Start möglich: Der Block ist in z %1 tief, die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 warps, and an SM holds %2.</source>
        <translation>Kein Start möglich: Ein Block hat %1 Warps, ein SM fasst %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a thread uses %1 registers, and the limit is %2.</source>
        <translation>Kein Start möglich: Ein Thread braucht %1 Register, die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block needs %1 registers after rounding, and the limit is %2.</source>
        <translation>Kein Start möglich: Ein Block braucht gerundet %1 Register, die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 B of static shared memory, and the limit is %2 B; more must be dynamic.</source>
        <translation>Kein Start möglich: Ein Block hat %1 B statisches Shared Memory, die Grenze ist %2 B; mehr muss dynamisch sein.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block needs %1 B of shared memory, and the limit is %2 B.</source>
        <translation>Kein Start möglich: Ein Block braucht %1 B Shared Memory, die Grenze ist %2 B.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block uses %1 barriers, and the limit is %2.</source>
        <translation>Kein Start möglich: Ein Block verwendet %1 Barrieren, die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Can&apos;t launch: a block has %1 threads, and the kernel&apos;s __launch_bounds__ allow %2.</source>
        <translation>Kein Start möglich: Ein Block hat %1 Threads, die __launch_bounds__ des Kernels erlauben %2.</translation>
    </message>
    <message>
        <source>It works with %1 threads, or with %2 registers.</source>
        <translation>Es geht mit %1 Threads oder mit %2 Registern.</translation>
    </message>
    <message>
        <source>It works with %1 threads.</source>
        <translation>Es geht mit %1 Threads.</translation>
    </message>
    <message>
        <source>It works with %1 registers.</source>
        <translation>Es geht mit %1 Registern.</translation>
    </message>
    <message>
        <source>Out-of-bounds access</source>
        <translation>Zugriff außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>Misaligned access</source>
        <translation>Nicht ausgerichteter Zugriff</translation>
    </message>
    <message>
        <source>Write to read-only memory</source>
        <translation>Schreiben in Nur-Lese-Speicher</translation>
    </message>
    <message>
        <source>A barrier that not all threads reach</source>
        <translation>Eine Barriere, die nicht alle Threads erreichen</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation>Endlosschleife</translation>
    </message>
    <message>
        <source>Cycle limit reached</source>
        <translation>Taktgrenze erreicht</translation>
    </message>
    <message>
        <source>Assertion failed</source>
        <translation>Assertion fehlgeschlagen</translation>
    </message>
    <message>
        <source>Recursion too deep</source>
        <translation>Rekursion zu tief</translation>
    </message>
    <message>
        <source>Bad free</source>
        <translation>Ungültiges free</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Trap</translation>
    </message>
    <message>
        <source>It writes %1 B at 0x%2</source>
        <translation>Er schreibt %1 B bei 0x%2</translation>
    </message>
    <message>
        <source>It reads %1 B at 0x%2</source>
        <translation>Er liest %1 B bei 0x%2</translation>
    </message>
    <message>
        <source>%1, which is not a multiple of %2.</source>
        <translation>%1, was kein Vielfaches von %2 ist.</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1-Speicher</translation>
    </message>
    <message>
        <source>argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>%1, which is in no buffer.</source>
        <translation>%1, was in keinem Puffer liegt.</translation>
    </message>
    <message>
        <source>%1: byte %2 of %3, which has %4 B.</source>
        <translation>%1: Byte %2 von %3 mit %4 B.</translation>
    </message>
    <message>
        <source>Other threads of the block wait at this barrier, and this one never comes.</source>
        <translation>Andere Threads des Blocks warten an dieser Barriere, und dieser kommt nie.</translation>
    </message>
    <message>
        <source>It spins, while the lanes that left the loop wait at the join for it: before Volta a warp has one program counter, so a lock&apos;s holder never gets to release it. Independent thread scheduling lets them take turns.</source>
        <translation>Er kreist, während die Lanes, die die Schleife verlassen haben, am Treffpunkt auf ihn warten: Vor Volta hat ein Warp einen Befehlszähler, also kommt der Halter einer Sperre nie zur Freigabe. Unabhängiges Thread-Scheduling lässt sie sich abwechseln.</translation>
    </message>
    <message>
        <source>It comes round unchanged, and no running thread changes memory.</source>
        <translation>Er kommt unverändert wieder herum, und kein laufender Thread ändert den Speicher.</translation>
    </message>
    <message>
        <source>It was still running after %1 cycles. The loop may be endless; if not, raise --max-cycles.</source>
        <translation>Er lief nach %1 Takten noch. Die Schleife ist vielleicht endlos; falls nicht, erhöhen Sie --max-cycles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is false.</source>
        <translation>„%1“ ist falsch.</translation>
    </message>
    <message>
        <source>Calls of this function can nest %1 deep in the simulator.</source>
        <translation>Aufrufe dieser Funktion lassen sich im Simulator %1 tief schachteln.</translation>
    </message>
    <message>
        <source>The pointer did not come from malloc, or was freed already.</source>
        <translation>Der Zeiger stammt nicht von malloc oder wurde schon freigegeben.</translation>
    </message>
    <message>
        <source>The kernel stopped itself.</source>
        <translation>Der Kernel hat sich selbst gestoppt.</translation>
    </message>
    <message>
        <source>%1: %2 in block %3, thread %4. %5</source>
        <translation>%1: %2 in Block %3, Thread %4. %5</translation>
    </message>
    <message>
        <source>This has at least %1 fields; the limit is %2.</source>
        <translation>Dies hat mindestens %1 Felder; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The file has at least %1 kernels; the limit is %2.</source>
        <translation>Die Datei hat mindestens %1 Kernel; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Summed over its instructions, the kernel keeps at least %1 values live; the limit is %2.</source>
        <translation>Über seine Befehle summiert hält der Kernel mindestens %1 Werte lebendig; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The text has characters that %1 lacks. Save it as UTF-8.</source>
        <translation>Der Text hat Zeichen, die %1 fehlen. Speichern Sie ihn als UTF-8.</translation>
    </message>
    <message>
        <source>This is not a text file, unless --encoding names the right one. Give CUDA C++, PTX, a scenario, a log or CSV.</source>
        <translation>Dies ist keine Textdatei, es sei denn, --encoding nennt die richtige Kodierung. Geben Sie CUDA C++, PTX, ein Szenario, ein Protokoll oder CSV an.</translation>
    </message>
    <message>
        <source>Unknown encoding &quot;%1&quot;. Some known ones: UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1252, UTF-16LE.</source>
        <translation>Unbekannte Kodierung „%1“. Einige bekannte: UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1252, UTF-16LE.</translation>
    </message>
    <message>
        <source>Some bytes are not valid %1, so text may be garbled and a line of code may be lost. Name the file&apos;s encoding, such as GBK, Shift_JIS or windows-1252, with --encoding or in the window&apos;s menu.</source>
        <translation>Einige Bytes sind kein gültiges %1; Text kann entstellt sein und eine Codezeile fehlen. Nennen Sie die Kodierung der Datei, etwa GBK, Shift_JIS oder windows-1252, mit --encoding oder im Menü des Fensters.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is not known here, and was ignored.</source>
        <translation>Das Feld „%1“ ist hier unbekannt und wurde ignoriert.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is given twice, and only one was used.</source>
        <translation>Das Feld „%1“ kommt zweimal vor, und nur eines wurde verwendet.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is not known, and plays no part in the answer.</source>
        <translation>Die Spalte „%1“ ist unbekannt und geht nicht in die Antwort ein.</translation>
    </message>
    <message>
        <source>No &quot;%1&quot; is given, so the default was used: %2.</source>
        <translation>„%1“ ist nicht angegeben, daher gilt die Vorgabe: %2.</translation>
    </message>
    <message>
        <source>No kernel figures found. Give the output of ptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute or deviceQuery.</source>
        <translation>Keine Kernel-Werte gefunden. Geben Sie die Ausgabe von ptxas -v, nvlink, cuobjdump --dump-resource-usage, Nsight Compute oder deviceQuery an.</translation>
    </message>
    <message>
        <source>The kernel uses %1, which is not supported, so it can&apos;t run.</source>
        <translation>Der Kernel nutzt %1, was nicht unterstützt wird, und kann daher nicht laufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs sm_%2 or later, and this GPU is sm_%3.</source>
        <translation>„%1“ braucht sm_%2 oder neuer, und diese GPU ist sm_%3.</translation>
    </message>
    <message>
        <source>No buffer is named &quot;%1&quot;.</source>
        <translation>Kein Puffer heißt „%1“.</translation>
    </message>
    <message>
        <source>Two buffers are named &quot;%1&quot;.</source>
        <translation>Zwei Puffer heißen „%1“.</translation>
    </message>
    <message>
        <source>Buffer %1: &quot;%2&quot; is not a buffer such as f32[4096]:iota.</source>
        <translation>Puffer %1: „%2“ ist kein Puffer wie f32[4096]:iota.</translation>
    </message>
    <message>
        <source>Warpglass failed, through no fault of yours: %1.</source>
        <translation>Warpglass ist gescheitert, ohne Ihre Schuld: %1.</translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes; a GPU has room for %2.</source>
        <translation>Die __constant__-Variablen belegen %1 Bytes; eine GPU hat Platz für %2.</translation>
    </message>
    <message>
        <source>The allocations take %1 bytes; the limit is %2.</source>
        <translation>Die Speicherbereiche belegen %1 Bytes; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>There are %1 allocations; the limit is %2.</source>
        <translation>Es gibt %1 Speicherbereiche; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The sweep has %1 points; the limit is %2.</source>
        <translation>Die Messreihe hat %1 Punkte; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Can&apos;t launch: the grid has %1 blocks along one side, and the limit is %2.</source>
        <translation>Start nicht möglich: Das Grid hat an einer Seite %1 Blöcke, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Only one launch has a time, so there is nothing to compare.</source>
        <translation>Nur ein Start hat eine Zeit, es gibt also nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>%1 launches tie: their times are within %2, which is too close for the model to tell.</source>
        <translation>%1 Starts liegen gleichauf: Ihre Zeiten liegen innerhalb von %2, zu nah für das Modell.</translation>
    </message>
    <message>
        <source>The urgent launch is the last one, and it needs a stream of its own to go before the others.</source>
        <translation>Der dringende Start ist der letzte. Um vor den anderen zu laufen, braucht er einen eigenen Stream.</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1, which was not found: install LLVM 20 or later (winget install LLVM.LLVM) and start Warpglass again.</source>
        <translation>CUDA C++ braucht %1, das nicht gefunden wurde: Installieren Sie LLVM 20 oder neuer (winget install LLVM.LLVM) und starten Sie Warpglass neu.</translation>
    </message>
    <message>
        <source>CUDA C++ needs %1 from LLVM, which was not found: install it with brew install llvm.</source>
        <translation>CUDA C++ braucht %1 aus LLVM, das nicht gefunden wurde: Installieren Sie es mit brew install llvm.</translation>
    </message>
</context>
<context>
    <name>MoreSettings</name>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Block shape</source>
        <translation>Blockform</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>Problemgröße</translation>
    </message>
    <message>
        <source>fit GPU</source>
        <translation>nach GPU</translation>
    </message>
    <message>
        <source>Pinned grid</source>
        <translation>Festes Grid</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Shared bytes per thread</source>
        <translation>Shared-Bytes je Thread</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>The launch to edit</source>
        <translation>Der zu bearbeitende Start</translation>
    </message>
    <message>
        <source>%1, stream %2</source>
        <translation>%1, Stream %2</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>Start hinzufügen</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Its stream</source>
        <translation>Sein Stream</translation>
    </message>
    <message>
        <source>Hardware queues</source>
        <translation>Hardware-Warteschlangen</translation>
    </message>
    <message>
        <source>One, as on Fermi</source>
        <translation>Eine, wie bei Fermi</translation>
    </message>
    <message>
        <source>32 (Hyper-Q)</source>
        <translation>32 (Hyper-Q)</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Block placement</source>
        <translation>Blockplatzierung</translation>
    </message>
    <message>
        <source>Most blocks per SM</source>
        <translation>Höchstzahl Blöcke je SM</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Carveout, bytes</source>
        <translation>Carveout, Bytes</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>größter</translation>
    </message>
    <message>
        <source>Core clock, ×</source>
        <translation>Kerntakt, ×</translation>
    </message>
    <message>
        <source>Memory clock, ×</source>
        <translation>Speichertakt, ×</translation>
    </message>
    <message>
        <source>Shuffle seed</source>
        <translation>Startwert zum Mischen</translation>
    </message>
    <message>
        <source>Cycle limit</source>
        <translation>Taktgrenze</translation>
    </message>
    <message>
        <source>Epoch, cycles</source>
        <translation>Epoche, Takte</translation>
    </message>
    <message>
        <source>Sample every, cycles</source>
        <translation>Stichprobe alle … Takte</translation>
    </message>
    <message>
        <source>Rule 1: blocks&apos; worth queued</source>
        <translation>Regel 1: anstehend, in Blöcken</translation>
    </message>
    <message>
        <source>Rule 2: blocks&apos; worth ready</source>
        <translation>Regel 2: bereit, in Blöcken</translation>
    </message>
    <message>
        <source>Rule 3: warps queued</source>
        <translation>Regel 3: anstehende Warps</translation>
    </message>
    <message>
        <source>Rule 4: share waiting</source>
        <translation>Regel 4: Anteil wartend</translation>
    </message>
    <message>
        <source>Epochs in a row</source>
        <translation>Epochen in Folge</translation>
    </message>
    <message>
        <source>Majority, over</source>
        <translation>Mehrheit, über</translation>
    </message>
    <message>
        <source>Clock step</source>
        <translation>Taktstufe</translation>
    </message>
    <message>
        <source>Rule 1 reads waiting (0 or 1)</source>
        <translation>Regel 1 zählt Wartende (0/1)</translation>
    </message>
    <message>
        <source>Period, cycles</source>
        <translation>Periode, Takte</translation>
    </message>
    <message>
        <source>Grow at idle cycles</source>
        <translation>Wachsen ab Leerlauftakten</translation>
    </message>
    <message>
        <source>Grow below delay</source>
        <translation>Wachsen unter Stau</translation>
    </message>
    <message>
        <source>Shrink at delay</source>
        <translation>Schrumpfen ab Stau</translation>
    </message>
    <message>
        <source>Pool size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>Victim tags</source>
        <translation>Victim-Tags</translation>
    </message>
    <message>
        <source>Locality gain</source>
        <translation>Lokalitätsfaktor</translation>
    </message>
    <message>
        <source>First block target</source>
        <translation>Erstes Blockziel</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>Edit a figure of the GPU</source>
        <translation>Einen Wert der GPU ändern</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Sein Wert</translation>
    </message>
    <message>
        <source>Last launch urgent from cycle</source>
        <translation>Letzter Start dringend ab Takt</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Warp formation</source>
        <translation>Warp-Bildung</translation>
    </message>
    <message>
        <source>Slow no clock past this load</source>
        <translation>Kein Drosseln über dieser Last</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>no cell starts with %%cuda, %%cu or %%writefile NAME.cu</source>
        <translation>keine Zelle beginnt mit %%cuda, %%cu oder %%writefile NAME.cu</translation>
    </message>
    <message>
        <source>several cells have CUDA; choose one with --cell: %1</source>
        <translation>mehrere Zellen enthalten CUDA; wählen Sie eine mit --cell: %1</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>More warnings: %1.</source>
        <translation>Weitere Warnungen: %1.</translation>
    </message>
</context>
<context>
    <name>OccupancyText</name>
    <message>
        <source>Warp slots</source>
        <translation>Warp-Slots</translation>
    </message>
    <message>
        <source>Block slots</source>
        <translation>Block-Slots</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>Register je Thread</translation>
    </message>
    <message>
        <source>Shared memory, KiB</source>
        <translation>Shared Memory, KiB</translation>
    </message>
    <message>
        <source>Textbook GPU</source>
        <translation>Lehrbuch-GPU</translation>
    </message>
    <message>
        <source>GTX 480 (research model)</source>
        <translation>GTX 480 (Forschung)</translation>
    </message>
    <message>
        <source>This launch can&apos;t run</source>
        <translation>Dieser Start kann nicht laufen</translation>
    </message>
    <message>
        <source>%1 occupancy: another block would not fit the warp slots</source>
        <translation>%1 Belegung: Ein weiterer Block passt nicht in die Warp-Slots</translation>
    </message>
    <message>
        <source>%1 occupancy: the block slots run out first</source>
        <translation>%1 Belegung: Die Block-Slots gehen zuerst aus</translation>
    </message>
    <message>
        <source>%1 occupancy: registers and shared memory are the limit</source>
        <translation>%1 Belegung: Register und Shared Memory sind die Grenze</translation>
    </message>
    <message>
        <source>%1 occupancy: registers are the limit</source>
        <translation>%1 Belegung: Die Register sind die Grenze</translation>
    </message>
    <message>
        <source>%1 occupancy: shared memory is the limit</source>
        <translation>%1 Belegung: Shared Memory ist die Grenze</translation>
    </message>
    <message>
        <source>%1 occupancy: barriers are the limit</source>
        <translation>%1 Belegung: Die Barrieren sind die Grenze</translation>
    </message>
    <message>
        <source>A block needs %1 slots, and %2 are left.</source>
        <translation>Ein Block braucht %1 Slots, und %2 sind übrig.</translation>
    </message>
    <message>
        <source>An SM holds at most %1 blocks, so larger ones would fill more.</source>
        <translation>Ein SM fasst höchstens %1 Blöcke, größere würden also mehr füllen.</translation>
    </message>
    <message>
        <source>Each limit must ease before another block fits.</source>
        <translation>Jede Grenze muss sich lockern, bevor ein weiterer Block passt.</translation>
    </message>
    <message>
        <source>At %1 or less, %2 blocks fit.</source>
        <translation>Bei höchstens %1 passen %2 Blöcke.</translation>
    </message>
    <message>
        <source>At %1 registers or fewer, %2 blocks fit.</source>
        <translation>Bei höchstens %1 Registern passen %2 Blöcke.</translation>
    </message>
    <message>
        <source>%1 registers are allocated as %2; at %3 or fewer, %4 blocks fit.</source>
        <translation>Für %1 Register werden %2 zugeteilt; bei höchstens %3 passen %4 Blöcke.</translation>
    </message>
    <message>
        <source>%1 block fills %2 of %3 warp slots.</source>
        <translation>%1 Block füllt %2 von %3 Warp-Slots.</translation>
    </message>
    <message>
        <source>%1 blocks fill %2 of %3 warp slots.</source>
        <translation>%1 Blöcke füllen %2 von %3 Warp-Slots.</translation>
    </message>
    <message>
        <source>%1 threads ÷ 32, rounded up = %2 warps per block</source>
        <translation>%1 Threads ÷ 32, aufgerundet = %2 Warps je Block</translation>
    </message>
    <message>
        <source>%1 warp slots ÷ %2 = %3 blocks</source>
        <translation>%1 Warp-Slots ÷ %2 = %3 Blöcke</translation>
    </message>
    <message>
        <source>The SM holds at most %1 blocks</source>
        <translation>Der SM fasst höchstens %1 Blöcke</translation>
    </message>
    <message>
        <source>%1 registers × 32 lanes = %2 per warp</source>
        <translation>%1 Register × 32 Lanes = %2 je Warp</translation>
    </message>
    <message>
        <source>%1 × 32 lanes = %2, rounded up to a multiple of %3 = %4 per warp</source>
        <translation>%1 × 32 Lanes = %2, aufgerundet auf Vielfache von %3 = %4 je Warp</translation>
    </message>
    <message>
        <source>%1 registers ÷ %2 = %3 warps</source>
        <translation>%1 Register ÷ %2 = %3 Warps</translation>
    </message>
    <message>
        <source>%1 ÷ %2 schedulers ÷ %3 = %4 warps each, %5 in all</source>
        <translation>%1 ÷ %2 Scheduler ÷ %3 = je %4 Warps, insgesamt %5</translation>
    </message>
    <message>
        <source>%1 warps ÷ %2 per block = %3 blocks</source>
        <translation>%1 Warps ÷ %2 je Block = %3 Blöcke</translation>
    </message>
    <message>
        <source>A block takes %1 B</source>
        <translation>Ein Block belegt %1 B</translation>
    </message>
    <message>
        <source>%1 B + %2 reserved, rounded up to a multiple of %3 = %4 B</source>
        <translation>%1 B + %2 reserviert, aufgerundet auf Vielfache von %3 = %4 B</translation>
    </message>
    <message>
        <source>%1 B ÷ %2 B = %3 blocks</source>
        <translation>%1 B ÷ %2 B = %3 Blöcke</translation>
    </message>
    <message>
        <source>None is used, so it sets no limit</source>
        <translation>Es wird keines genutzt, also setzt es keine Grenze</translation>
    </message>
    <message>
        <source>%1 barriers ÷ %2 = %3 blocks</source>
        <translation>%1 Barrieren ÷ %2 = %3 Blöcke</translation>
    </message>
    <message>
        <source>One block is already over the limit: 0 blocks</source>
        <translation>Schon ein Block liegt über der Grenze: 0 Blöcke</translation>
    </message>
    <message>
        <source>Plain division, %1 ÷ %2, would give %3 and not %4</source>
        <translation>Einfache Division, %1 ÷ %2, ergäbe %3 statt %4</translation>
    </message>
    <message>
        <source>The least is %1 blocks × %2 warps = %3 of %4 warp slots</source>
        <translation>Das Minimum ist %1 Blöcke × %2 Warps = %3 von %4 Warp-Slots</translation>
    </message>
    <message>
        <source>can&apos;t launch</source>
        <translation>kein Start</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the same from %1 to %2</source>
        <translation>gleich von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 waves of %2 blocks</source>
        <translation>%1 Wellen zu %2 Blöcken</translation>
    </message>
    <message>
        <source>%1; the last is %2 full</source>
        <translation>%1; die letzte ist zu %2 voll</translation>
    </message>
    <message>
        <source>Over 48 KiB per block, the host must opt in with cudaFuncAttributeMaxDynamicSharedMemorySize; that is assumed.</source>
        <translation>Über 48 KiB je Block muss der Host mit cudaFuncAttributeMaxDynamicSharedMemorySize zustimmen; das wird angenommen.</translation>
    </message>
    <message>
        <source>%1 occupancy: blocks can fill every warp slot</source>
        <translation>%1 Belegung: Blöcke können jeden Warp-Slot füllen</translation>
    </message>
</context>
<context>
    <name>OccupancyView</name>
    <message>
        <source>One SM</source>
        <translation>Ein SM</translation>
    </message>
    <message>
        <source>Its warp slots, and how much of each resource its blocks take</source>
        <translation>Seine Warp-Slots und wie viel von jeder Ressource seine Blöcke belegen</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>Every SM with its blocks, and the blocks that wait</source>
        <translation>Jeder SM mit seinen Blöcken und die wartenden Blöcke</translation>
    </message>
    <message>
        <source>Occupancy against %1</source>
        <translation>Belegung über %1</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Thread map</source>
        <translation>Thread-Karte</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Your cap lets in only %1.</source>
        <translation>Ihre Obergrenze lässt nur %1 herein.</translation>
    </message>
    <message>
        <source>This grid is too small to fill the GPU.</source>
        <translation>Dieses Grid ist zu klein, um die GPU zu füllen.</translation>
    </message>
    <message>
        <source>Over 48 KiB, the host must opt in.</source>
        <translation>Über 48 KiB muss der Host zustimmen.</translation>
    </message>
    <message>
        <source>The blocks run a stand-in kernel.</source>
        <translation>Die Blöcke führen einen Ersatz-Kernel aus.</translation>
    </message>
    <message>
        <source>One block&apos;s threads, coloured by warp</source>
        <translation>Die Threads eines Blocks, nach Warp gefärbt</translation>
    </message>
    <message>
        <source>made up</source>
        <translation>erfunden</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Chip: %1 SMs</source>
        <translation>Chip: %1 SMs</translation>
    </message>
    <message>
        <source>This run achieves only %1 on average.</source>
        <translation>Dieser Lauf erreicht im Mittel nur %1.</translation>
    </message>
</context>
<context>
    <name>OutputPane</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Run main() to see it here.</source>
        <translation>Führen Sie main() aus, um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>Building the program…</source>
        <translation>Das Programm wird gebaut…</translation>
    </message>
    <message>
        <source>Running %1: %2</source>
        <translation>%1 läuft: %2</translation>
    </message>
    <message>
        <source>Running main(). Launches so far: %1</source>
        <translation>main() läuft. Starts bisher: %1</translation>
    </message>
    <message>
        <source>The program was not built.</source>
        <translation>Das Programm wurde nicht gebaut.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>[Earlier output is left out.]</source>
        <translation>[Frühere Ausgabe ist ausgelassen.]</translation>
    </message>
    <message>
        <source>[Later output is left out.]</source>
        <translation>[Spätere Ausgabe ist ausgelassen.]</translation>
    </message>
    <message>
        <source>from before the last edit</source>
        <translation>von vor der letzten Änderung</translation>
    </message>
</context>
<context>
    <name>PathsPane</name>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Where each of the warp&apos;s lanes is</source>
        <translation>Wo jede Lane des Warps steht</translation>
    </message>
    <message>
        <source>Reconvergence stack</source>
        <translation>Rekonvergenz-Stack</translation>
    </message>
    <message>
        <source>next</source>
        <translation>nächste</translation>
    </message>
    <message>
        <source>rejoin at</source>
        <translation>vereint in</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>The top entry runs. When it reaches its rejoin point it is popped.</source>
        <translation>Der oberste Eintrag läuft. An seinem Treffpunkt wird er entfernt.</translation>
    </message>
    <message>
        <source>This entry waits for those above it.</source>
        <translation>Dieser Eintrag wartet auf die über ihm.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>at join</source>
        <translation>am Treff</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>Each lane&apos;s program counter</source>
        <translation>Der Befehlszähler jeder Lane</translation>
    </message>
    <message>
        <source>at</source>
        <translation>in</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Simulated by Warpglass; not measured on hardware</source>
        <translation>Simuliert mit Warpglass; nicht an Hardware gemessen</translation>
    </message>
</context>
<context>
    <name>PolicyText</name>
    <message>
        <source>cache-sensitive</source>
        <translation>Cache-empfindlich</translation>
    </message>
    <message>
        <source>compute-intensive</source>
        <translation>rechenintensiv</translation>
    </message>
    <message>
        <source>memory-intensive</source>
        <translation>speicherintensiv</translation>
    </message>
    <message>
        <source>unsaturated</source>
        <translation>ungesättigt</translation>
    </message>
    <message>
        <source>out of work</source>
        <translation>ohne Arbeit</translation>
    </message>
    <message>
        <source>no rule</source>
        <translation>keine Regel</translation>
    </message>
    <message>
        <source>No rule holds</source>
        <translation>Keine Regel trifft zu</translation>
    </message>
    <message>
        <source>No active warps</source>
        <translation>Keine aktiven Warps</translation>
    </message>
    <message>
        <source>Waiting &gt; %1 of active</source>
        <translation>Wartend &gt; %1 der aktiven</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Ready for ALU</source>
        <translation>Bereit für ALU</translation>
    </message>
    <message>
        <source>Ready for memory</source>
        <translation>Bereit für Speicher</translation>
    </message>
    <message>
        <source>Idle cycles ≥ %1</source>
        <translation>Leerlauftakte ≥ %1</translation>
    </message>
    <message>
        <source>Memory delay &lt; %1</source>
        <translation>Speicherstau &lt; %1</translation>
    </message>
    <message>
        <source>Memory delay ≥ %1</source>
        <translation>Speicherstau ≥ %1</translation>
    </message>
    <message>
        <source>The SM stands idle</source>
        <translation>Der SM steht still</translation>
    </message>
    <message>
        <source>Memory keeps up</source>
        <translation>Der Speicher kommt mit</translation>
    </message>
    <message>
        <source>Memory holds the SM up</source>
        <translation>Der Speicher hält den SM auf</translation>
    </message>
    <message>
        <source>Memory delay is moderate</source>
        <translation>Der Speicherstau ist mäßig</translation>
    </message>
    <message>
        <source>Too many warps queue for memory</source>
        <translation>Zu viele Warps stehen am Speicher an</translation>
    </message>
    <message>
        <source>Warps queue for the ALU</source>
        <translation>Warps stehen an der ALU an</translation>
    </message>
    <message>
        <source>Memory bandwidth is the limit</source>
        <translation>Die Speicherbandbreite ist die Grenze</translation>
    </message>
    <message>
        <source>Warps wait on data, and no unit is full</source>
        <translation>Warps warten auf Daten, keine Einheit ist voll</translation>
    </message>
    <message>
        <source>The SM is out of work</source>
        <translation>Der SM hat keine Arbeit mehr</translation>
    </message>
    <message>
        <source>a block fewer</source>
        <translation>ein Block weniger</translation>
    </message>
    <message>
        <source>same blocks</source>
        <translation>gleiche Blöcke</translation>
    </message>
    <message>
        <source>a block more</source>
        <translation>ein Block mehr</translation>
    </message>
    <message>
        <source>core down</source>
        <translation>Kern runter</translation>
    </message>
    <message>
        <source>core nominal</source>
        <translation>Kern normal</translation>
    </message>
    <message>
        <source>core up</source>
        <translation>Kern hoch</translation>
    </message>
    <message>
        <source>core held</source>
        <translation>Kern halten</translation>
    </message>
    <message>
        <source>memory down</source>
        <translation>Speicher runter</translation>
    </message>
    <message>
        <source>memory nominal</source>
        <translation>Speicher normal</translation>
    </message>
    <message>
        <source>memory up</source>
        <translation>Speicher hoch</translation>
    </message>
    <message>
        <source>memory held</source>
        <translation>Speicher halten</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>More than a block&apos;s worth of warps queue for memory, so a block can go at no loss, and the rest keep more of the L1.</source>
        <translation>Mehr Warps, als ein Block hat, stehen am Speicher an; ein Block kann also ohne Verlust weichen, und die übrigen behalten mehr vom L1.</translation>
    </message>
    <message>
        <source>More warps are ready than the ALUs can take: the core is the bottleneck, and memory has slack.</source>
        <translation>Es sind mehr Warps bereit, als die ALUs aufnehmen können: Der Kern ist der Engpass, und der Speicher hat Luft.</translation>
    </message>
    <message>
        <source>Warps queue for memory: its bandwidth is the bottleneck, and the core has slack.</source>
        <translation>Warps stehen am Speicher an: Seine Bandbreite ist der Engpass, und der Kern hat Luft.</translation>
    </message>
    <message>
        <source>Warps mostly wait for data and nothing is saturated: more warps would hide the wait.</source>
        <translation>Warps warten meist auf Daten, und nichts ist gesättigt: Mehr Warps würden das Warten verdecken.</translation>
    </message>
    <message>
        <source>This SM has finished, so it votes as a compute-intensive one would, for the rest to finish soon.</source>
        <translation>Dieser SM ist fertig und stimmt wie ein rechenintensiver, damit die übrigen bald fertig werden.</translation>
    </message>
    <message>
        <source>Energy mode slows what has slack, which saves power at little cost in time.</source>
        <translation>Der Energiemodus bremst, was Luft hat; das spart Energie und kostet wenig Zeit.</translation>
    </message>
    <message>
        <source>Performance mode speeds up only the bottleneck.</source>
        <translation>Der Leistungsmodus beschleunigt nur den Engpass.</translation>
    </message>
</context>
<context>
    <name>ProfilePane</name>
    <message>
        <source>The source, with each line&apos;s share of the time</source>
        <translation>Der Quelltext, mit dem Zeitanteil jeder Zeile</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>Farblegende</translation>
    </message>
    <message>
        <source>Next file ›</source>
        <translation>Nächste Datei ›</translation>
    </message>
    <message>
        <source>share of time: %1</source>
        <translation>Zeitanteil: %1</translation>
    </message>
    <message>
        <source>The cycles that warps spent on each line, over the whole launch. A wait is charged to the line that it waits for.</source>
        <translation>Die Takte, die Warps im ganzen Start an jeder Zeile verbracht haben. Ein Warten zählt für die Zeile, auf die gewartet wird.</translation>
    </message>
</context>
<context>
    <name>ProgramForm</name>
    <message>
        <source>Check for bugs</source>
        <translation>Auf Fehler prüfen</translation>
    </message>
    <message>
        <source>Run again on save</source>
        <translation>Beim Speichern neu ausführen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run main()</source>
        <translation>main() ausführen</translation>
    </message>
    <message>
        <source>This code has no main(). Name a file that has one, or open it.</source>
        <translation>Dieser Code hat kein main(). Nennen oder öffnen Sie eine Datei, die eines hat.</translation>
    </message>
    <message>
        <source>Other source files</source>
        <translation>Weitere Quelldateien</translation>
    </message>
</context>
<context>
    <name>ProgramRunText</name>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Host pointer in a kernel</source>
        <translation>Host-Zeiger in einem Kernel</translation>
    </message>
    <message>
        <source>Device pointer on the host</source>
        <translation>Device-Zeiger auf dem Host</translation>
    </message>
    <message>
        <source>Use of freed memory</source>
        <translation>Zugriff auf freigegebenen Speicher</translation>
    </message>
    <message>
        <source>Bad copy</source>
        <translation>Fehlerhafte Kopie</translation>
    </message>
    <message>
        <source>Bad free</source>
        <translation>Ungültiges free</translation>
    </message>
    <message>
        <source>%1 bytes that were allocated here are never freed.</source>
        <translation>%1 Bytes, die hier angefordert wurden, werden nie freigegeben.</translation>
    </message>
    <message>
        <source>%1 follows a pointer to the host&apos;s memory. Copy the data into memory from cudaMalloc, or allocate it with cudaMallocManaged.</source>
        <translation>%1 folgt einem Zeiger in den Speicher des Hosts. Kopieren Sie die Daten in Speicher von cudaMalloc, oder fordern Sie ihn mit cudaMallocManaged an.</translation>
    </message>
    <message>
        <source>Host code touches the device memory that was allocated here. Bring it over with cudaMemcpy.</source>
        <translation>Host-Code greift auf den Device-Speicher zu, der hier angefordert wurde. Holen Sie ihn mit cudaMemcpy.</translation>
    </message>
    <message>
        <source>%1 uses memory that was freed at %2.</source>
        <translation>%1 nutzt Speicher, der bei %2 freigegeben wurde.</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, where there is room for %3.</source>
        <translation>%1 verlangt %2 Bytes, wo Platz für %3 ist.</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, where the allocation from %3 has room for %4.</source>
        <translation>%1 verlangt %2 Bytes, wo der Bereich von %3 Platz für %4 hat.</translation>
    </message>
    <message>
        <source>%1 gets a host pointer where it expects the device&apos;s, or the reverse. The destination comes first.</source>
        <translation>%1 erhält einen Host-Zeiger, wo ein Device-Zeiger erwartet wird, oder umgekehrt. Das Ziel kommt zuerst.</translation>
    </message>
    <message>
        <source>%1 gets a pointer that is null, or that points to no memory.</source>
        <translation>%1 erhält einen Zeiger, der null ist oder auf keinen Speicher zeigt.</translation>
    </message>
    <message>
        <source>%1 needs a __device__ or __constant__ variable itself, not its address or its name in quotes.</source>
        <translation>%1 braucht eine __device__- oder __constant__-Variable selbst, nicht ihre Adresse oder ihren Namen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 frees memory that was freed already at %2.</source>
        <translation>%1 gibt Speicher frei, der schon bei %2 freigegeben wurde.</translation>
    </message>
    <message>
        <source>%1 gets a pointer that is not its to free. cudaFree takes what cudaMalloc or cudaMallocManaged gave, and cudaFreeHost what cudaMallocHost gave.</source>
        <translation>%1 erhält einen Zeiger, den es nicht freigeben darf. cudaFree nimmt, was cudaMalloc oder cudaMallocManaged gab, und cudaFreeHost, was cudaMallocHost gab.</translation>
    </message>
    <message>
        <source>%1: Warpglass lacks %2, so the call fails.</source>
        <translation>%1: Warpglass fehlt %2, daher schlägt der Aufruf fehl.</translation>
    </message>
    <message>
        <source>%1: %2 is computed on the CPU and takes no model time, so don&apos;t compare a kernel&apos;s time with it.</source>
        <translation>%1: %2 wird auf der CPU berechnet und braucht keine Modellzeit; vergleichen Sie die Zeit eines Kernels nicht damit.</translation>
    </message>
    <message>
        <source>%1: %2 gives numbers of the same distribution as cuRAND&apos;s, but not the same numbers.</source>
        <translation>%1: %2 liefert Zahlen mit derselben Verteilung wie cuRAND, aber nicht dieselben Zahlen.</translation>
    </message>
    <message>
        <source>%1: there is no room for %2 more bytes, so the call fails.</source>
        <translation>%1: Für weitere %2 Bytes ist kein Platz, daher schlägt der Aufruf fehl.</translation>
    </message>
    <message>
        <source>%1: %2 was not launched. It asks for %3 bytes of dynamic shared memory, and may have %4 until cudaFuncSetAttribute raises %5.</source>
        <translation>%1: %2 wurde nicht gestartet. Er verlangt %3 Bytes dynamisches Shared Memory und darf %4 haben, bis cudaFuncSetAttribute %5 erhöht.</translation>
    </message>
    <message>
        <source>%1: %2 was not launched. %3</source>
        <translation>%1: %2 wurde nicht gestartet. %3</translation>
    </message>
    <message>
        <source>%1 was launched at %2.</source>
        <translation>%1 wurde bei %2 gestartet.</translation>
    </message>
    <message>
        <source>Copy to the device</source>
        <translation>Kopie zum Device</translation>
    </message>
    <message>
        <source>Copy to the host</source>
        <translation>Kopie zum Host</translation>
    </message>
    <message>
        <source>Copy on the device</source>
        <translation>Kopie auf dem Device</translation>
    </message>
    <message>
        <source>Copy on the host</source>
        <translation>Kopie auf dem Host</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>Das Programm wurde gestoppt.</translation>
    </message>
    <message>
        <source>The program&apos;s host code crashed on a bad memory access.</source>
        <translation>Der Host-Code des Programms ist bei einem ungültigen Speicherzugriff abgestürzt.</translation>
    </message>
    <message>
        <source>The program&apos;s host code aborted.</source>
        <translation>Der Host-Code des Programms hat abgebrochen.</translation>
    </message>
    <message>
        <source>The program was ended by signal %1.</source>
        <translation>Das Programm wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>%1 asks for %2 bytes, which run past the end of the host&apos;s memory. A negative size becomes a huge one.</source>
        <translation>%1 verlangt %2 Bytes, die über das Ende des Host-Speichers hinausreichen. Eine negative Größe wird zu einer riesigen.</translation>
    </message>
</context>
<context>
    <name>ProgramView</name>
    <message>
        <source>Findings and advice</source>
        <translation>Befunde und Rat</translation>
    </message>
    <message>
        <source>It doesn&apos;t compile</source>
        <translation>Es lässt sich nicht übersetzen</translation>
    </message>
    <message>
        <source>The program can&apos;t be run</source>
        <translation>Das Programm lässt sich nicht ausführen</translation>
    </message>
    <message>
        <source>A launch was refused</source>
        <translation>Ein Start wurde abgelehnt</translation>
    </message>
    <message>
        <source>The kernel stopped: %1</source>
        <translation>Der Kernel wurde gestoppt: %1</translation>
    </message>
    <message>
        <source>The program crashed</source>
        <translation>Das Programm ist abgestürzt</translation>
    </message>
    <message>
        <source>Not as on a GPU</source>
        <translation>Anders als auf einer GPU</translation>
    </message>
    <message>
        <source>The checkers didn&apos;t finish. %1</source>
        <translation>Die Prüfer wurden nicht fertig. %1</translation>
    </message>
    <message>
        <source>The checkers are off.</source>
        <translation>Die Prüfer sind aus.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>This launch was not checked.</source>
        <translation>Dieser Start wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>The checkers found no bug in this launch.</source>
        <translation>Die Prüfer fanden in diesem Start keinen Fehler.</translation>
    </message>
    <message>
        <source>running up to it…</source>
        <translation>läuft bis dorthin…</translation>
    </message>
    <message>
        <source>%1: it happens at this step of warp %2 in block %3.</source>
        <translation>%1: Es geschieht in diesem Schritt von Warp %2 in Block %3.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
    <message>
        <source>What costs most: %1</source>
        <translation>Was am meisten kostet: %1</translation>
    </message>
    <message>
        <source>Line %1 takes %2 of the warps&apos; time</source>
        <translation>Zeile %1 braucht %2 der Zeit der Warps</translation>
    </message>
    <message>
        <source>So far line %1 takes %2 of the warps&apos; time</source>
        <translation>Bisher braucht Zeile %1 %2 der Zeit der Warps</translation>
    </message>
    <message>
        <source>%1 µs of model time</source>
        <translation>%1 µs Modellzeit</translation>
    </message>
    <message>
        <source>launch %1 of %2, %3 µs</source>
        <translation>Start %1 von %2, %3 µs</translation>
    </message>
</context>
<context>
    <name>ProgressText</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, noch etwa %2</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Predict: a choice</source>
        <translation>Vorhersage: Auswahl</translation>
    </message>
    <message>
        <source>Predict: a number</source>
        <translation>Vorhersage: Zahl</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Eine Aufgabe</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Was gefragt wird</translation>
    </message>
    <message>
        <source>Explanation, shown afterwards</source>
        <translation>Erklärung, danach gezeigt</translation>
    </message>
    <message>
        <source>Choices, one to a line</source>
        <translation>Antworten, eine je Zeile</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>The answer, taken from the run</source>
        <translation>Die Antwort, aus dem Lauf genommen</translation>
    </message>
    <message>
        <source>Counts as right within</source>
        <translation>Gilt als richtig innerhalb von</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Replace it with the current state</source>
        <translation>Durch aktuellen Stand ersetzen</translation>
    </message>
    <message>
        <source>Use the current state</source>
        <translation>Aktuellen Stand verwenden</translation>
    </message>
    <message>
        <source>A coding exercise</source>
        <translation>Eine Programmierübung</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Ein Hinweis</translation>
    </message>
    <message>
        <source>Right results are not enough</source>
        <translation>Richtige Ergebnisse reichen nicht</translation>
    </message>
    <message>
        <source>A further goal</source>
        <translation>Ein weiteres Ziel</translation>
    </message>
    <message>
        <source>Solution, or reference kernel</source>
        <translation>Lösung oder Referenz-Kernel</translation>
    </message>
    <message>
        <source>Hidden sizes, one to a line</source>
        <translation>Verborgene Größen, eine je Zeile</translation>
    </message>
    <message>
        <source>Relative tolerance of results</source>
        <translation>Relative Toleranz der Ergebnisse</translation>
    </message>
</context>
<context>
    <name>RemarkList</name>
    <message>
        <source>Show the line</source>
        <translation>Die Zeile zeigen</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Thread %1, warp %2</source>
        <translation>Thread %1, Warp %2</translation>
    </message>
    <message>
        <source>reads, line %1</source>
        <translation>liest, Zeile %1</translation>
    </message>
    <message>
        <source>Thread %1, block %2</source>
        <translation>Thread %1, Block %2</translation>
    </message>
    <message>
        <source>writes, line %1</source>
        <translation>schreibt, Zeile %1</translation>
    </message>
    <message>
        <source>atomic, line %1</source>
        <translation>atomar, Zeile %1</translation>
    </message>
    <message>
        <source>Race on %1</source>
        <translation>Race auf %1</translation>
    </message>
    <message>
        <source>Watch it happen</source>
        <translation>Ansehen, wie es geschieht</translation>
    </message>
</context>
<context>
    <name>RooflineChart</name>
    <message>
        <source>no arithmetic, or no bytes from DRAM</source>
        <translation>keine Rechnung, oder keine Bytes aus dem DRAM</translation>
    </message>
    <message>
        <source>GFLOP/s, single precision</source>
        <translation>GFLOP/s, einfache Genauigkeit</translation>
    </message>
    <message>
        <source>GFLOP/s, double precision</source>
        <translation>GFLOP/s, doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>billions of integer operations a second</source>
        <translation>Milliarden Ganzzahloperationen je Sekunde</translation>
    </message>
    <message>
        <source>other run</source>
        <translation>anderer Lauf</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>dieser Lauf</translation>
    </message>
    <message>
        <source>operations per byte of DRAM traffic</source>
        <translation>Operationen je Byte DRAM-Verkehr</translation>
    </message>
    <message>
        <source>memory limit</source>
        <translation>Speichergrenze</translation>
    </message>
    <message>
        <source>arithmetic limit</source>
        <translation>Rechengrenze</translation>
    </message>
    <message>
        <source>operations/byte</source>
        <translation>Operationen/Byte</translation>
    </message>
</context>
<context>
    <name>RunCards</name>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Occupancy: %1 achieved, %2 theoretical</source>
        <translation>Belegung: %1 erreicht, %2 theoretisch</translation>
    </message>
</context>
<context>
    <name>RunDisplay</name>
    <message>
        <source>The two runs on one time axis</source>
        <translation>Die beiden Läufe auf einer Zeitachse</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 of launch %2</source>
        <translation>%1 von Start %2</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Problem size</source>
        <translation>Problemgröße</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Shared Memory</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Reconvergence</source>
        <translation>Rekonvergenz</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Hardware queues</source>
        <translation>Hardware-Warteschlangen</translation>
    </message>
    <message>
        <source>Core clock</source>
        <translation>Kerntakt</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Most blocks</source>
        <translation>Höchstzahl Blöcke</translation>
    </message>
    <message>
        <source>First block target</source>
        <translation>Erstes Blockziel</translation>
    </message>
    <message>
        <source>Carveout</source>
        <translation>Carveout</translation>
    </message>
    <message>
        <source>Action table</source>
        <translation>Aktionstabelle</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>The code was edited</source>
        <translation>Der Code wurde geändert</translation>
    </message>
    <message>
        <source>Other settings differ</source>
        <translation>Andere Einstellungen weichen ab</translation>
    </message>
    <message>
        <source>Warp formation</source>
        <translation>Warp-Bildung</translation>
    </message>
    <message>
        <source>Urgent from cycle</source>
        <translation>Dringend ab Takt</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
</context>
<context>
    <name>SchedulingView</name>
    <message>
        <source>This cycle</source>
        <translation>Dieser Takt</translation>
    </message>
    <message>
        <source>Active, eligible and issued warps</source>
        <translation>Aktive, bereite und ausgegebene Warps</translation>
    </message>
    <message>
        <source>Where the warps spent the run</source>
        <translation>Womit die Warps den Lauf verbrachten</translation>
    </message>
    <message>
        <source>The share of each state, and achieved occupancy</source>
        <translation>Der Anteil jedes Zustands und die erreichte Belegung</translation>
    </message>
    <message>
        <source>Memory access</source>
        <translation>Speicherzugriff</translation>
    </message>
    <message>
        <source>In this cycle: %1 active, %2 eligible, %3 issued.</source>
        <translation>In diesem Takt: %1 aktiv, %2 bereit, %3 ausgegeben.</translation>
    </message>
    <message>
        <source>More resident warps could hide the wait.</source>
        <translation>Mehr residente Warps könnten das Warten verdecken.</translation>
    </message>
    <message>
        <source>The SM&apos;s warps</source>
        <translation>Die Warps des SM</translation>
    </message>
    <message>
        <source>What each warp does, cycle by cycle</source>
        <translation>Was jeder Warp tut, Takt für Takt</translation>
    </message>
    <message>
        <source>The issue slot, cycle by cycle</source>
        <translation>Der Ausgabe-Slot, Takt für Takt</translation>
    </message>
    <message>
        <source>Which warp issued in each of the last cycles</source>
        <translation>Welcher Warp in jedem der letzten Takte ausgab</translation>
    </message>
    <message>
        <source>One access&apos;s lanes on sectors or banks</source>
        <translation>Die Lanes eines Zugriffs auf Sektoren oder Bänken</translation>
    </message>
    <message>
        <source>Go to this warp&apos;s next or previous access. Click a row to choose another warp.</source>
        <translation>Zum nächsten oder vorigen Zugriff dieses Warps. Ein Klick auf eine Zeile wählt einen anderen Warp.</translation>
    </message>
    <message>
        <source>The previous SM</source>
        <translation>Der vorige SM</translation>
    </message>
    <message>
        <source>SM ›</source>
        <translation>SM ›</translation>
    </message>
    <message>
        <source>The next SM. The Occupancy tab&apos;s chip picks any.</source>
        <translation>Der nächste SM. Im Chip unter „Belegung“ lässt sich jeder wählen.</translation>
    </message>
    <message>
        <source>Scheduler ›</source>
        <translation>Scheduler ›</translation>
    </message>
    <message>
        <source>Each scheduler has its own share of the warps. Show the next one&apos;s.</source>
        <translation>Jeder Scheduler hat seinen eigenen Teil der Warps. Den des nächsten zeigen.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Reorder the blocks and warps. CUDA promises no order, so a kernel with a race, or with atomics whose order matters, can give other results.</source>
        <translation>Blöcke und Warps neu ordnen. CUDA verspricht keine Reihenfolge; ein Kernel mit einem Race, oder mit atomaren Operationen, deren Reihenfolge zählt, kann daher andere Ergebnisse geben.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in; the wheel does too</source>
        <translation>Vergrößern; geht auch mit dem Mausrad</translation>
    </message>
    <message>
        <source>Inside the SM</source>
        <translation>Im SM</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitachse</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Group by block</source>
        <translation>Nach Block</translation>
    </message>
    <message>
        <source>Group by scheduler</source>
        <translation>Nach Scheduler</translation>
    </message>
    <message>
        <source>Inside SM %1</source>
        <translation>In SM %1</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>Replaying to this cycle…</source>
        <translation>Wird bis zu diesem Takt wiederholt…</translation>
    </message>
    <message>
        <source>This stretch was not replayed.</source>
        <translation>Dieser Abschnitt wurde nicht wiederholt.</translation>
    </message>
    <message>
        <source>This SM gets no block.</source>
        <translation>Dieser SM erhält keinen Block.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>block %1, warp %2</source>
        <translation>Block %1, Warp %2</translation>
    </message>
    <message>
        <source>This warp makes none. Click another warp&apos;s row to see its loads and stores.</source>
        <translation>Dieser Warp macht keinen. Klicken Sie auf die Zeile eines anderen, um dessen Zugriffe zu sehen.</translation>
    </message>
    <message>
        <source>while one warp waits, others run</source>
        <translation>Warten wird verdeckt</translation>
    </message>
    <message>
        <source>Bank conflicts make shared memory repeat its passes.</source>
        <translation>Bankkonflikte lassen das Shared Memory seine Durchgänge wiederholen.</translation>
    </message>
    <message>
        <source>Over the run, %1 of issue slots are used: %2</source>
        <translation>Im ganzen Lauf sind %1 der Ausgabe-Slots genutzt: %2</translation>
    </message>
    <message>
        <source>As far as simulated, %1 of issue slots are used: %2</source>
        <translation>Soweit simuliert, sind %1 der Ausgabe-Slots genutzt: %2</translation>
    </message>
</context>
<context>
    <name>SmPane</name>
    <message>
        <source>%1 warp slots, one scheduler</source>
        <translation>%1 Warp-Slots, ein Scheduler</translation>
    </message>
    <message>
        <source>Scheduler %1</source>
        <translation>Scheduler %1</translation>
    </message>
    <message>
        <source>Each scheduler issues from its own warp slots, at most one instruction a cycle.</source>
        <translation>Jeder Scheduler gibt aus seinen eigenen Warp-Slots aus, höchstens einen Befehl je Takt.</translation>
    </message>
    <message>
        <source>Warp slot %1: empty</source>
        <translation>Warp-Slot %1: leer</translation>
    </message>
    <message>
        <source>Block %1, warp %2
Threads %3 to %4, in warp slot %5</source>
        <translation>Block %1, Warp %2
Threads %3 bis %4, in Warp-Slot %5</translation>
    </message>
    <message>
        <source>%1: a block needs %2 and takes %3 of %4
%5</source>
        <translation>%1: Ein Block braucht %2 und belegt %3 von %4
%5</translation>
    </message>
    <message>
        <source>Registers (est.)</source>
        <translation>Register (gesch.)</translation>
    </message>
    <message>
        <source>fits %1</source>
        <translation>fasst %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>next</source>
        <translation>nächste</translation>
    </message>
    <message>
        <source>The next block does not fit.</source>
        <translation>Der nächste Block passt nicht.</translation>
    </message>
    <message>
        <source>The next block does not fit: each scheduler has its own share of the registers, and no share has room.</source>
        <translation>Der nächste Block passt nicht: Jeder Scheduler hat seinen eigenen Anteil der Register, und in keinem ist Platz.</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>The kernel, with the current line lit</source>
        <translation>Der Kernel, die aktuelle Zeile ist markiert</translation>
    </message>
    <message>
        <source>Line %1, over the whole grid
Warps that ran it: %2. With some threads off: %3. Lanes busy: %4.</source>
        <translation>Zeile %1, im ganzen Grid
Ausführende Warps: %2. Mit abgeschalteten Threads: %3. Beschäftigte Lanes: %4.</translation>
    </message>
    <message>
        <source>CUDA C++</source>
        <translation>CUDA C++</translation>
    </message>
    <message>
        <source>divergent/all warps, lanes busy</source>
        <translation>divergente/alle Warps, Lanes</translation>
    </message>
</context>
<context>
    <name>StartOptions</name>
    <message>
        <source>There is no display. --export and warpglass-cli work without one.</source>
        <translation>Es gibt keine Anzeige. --export und warpglass-cli arbeiten auch ohne.</translation>
    </message>
    <message>
        <source>Shows how a GPU schedules work.</source>
        <translation>Zeigt, wie eine GPU Arbeit einplant.</translation>
    </message>
    <message>
        <source>A scenario or lesson, a .cu or .ptx file, or a compiler or profiler log.</source>
        <translation>Ein Szenario oder eine Lektion, eine .cu- oder .ptx-Datei oder ein Compiler- oder Profiler-Protokoll.</translation>
    </message>
    <message>
        <source>The number of a bundled lesson to open.</source>
        <translation>Die Nummer einer mitgelieferten Lektion.</translation>
    </message>
    <message>
        <source>The lesson&apos;s step, from 1.</source>
        <translation>Der Schritt der Lektion, ab 1.</translation>
    </message>
    <message>
        <source>The size of the window or picture.</source>
        <translation>Die Größe des Fensters oder Bilds.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light oder dark.</translation>
    </message>
    <message>
        <source>en, de or zh_CN.</source>
        <translation>en, de oder zh_CN.</translation>
    </message>
    <message>
        <source>Write a PNG, SVG, PDF or GIF, and exit. Needs no display.</source>
        <translation>PNG, SVG, PDF oder GIF schreiben und beenden. Braucht keine Anzeige.</translation>
    </message>
    <message>
        <source>The cycle to export.</source>
        <translation>Der zu exportierende Takt.</translation>
    </message>
    <message>
        <source>The length of a GIF.</source>
        <translation>Die Länge eines GIF.</translation>
    </message>
    <message>
        <source>Export the whole window, as PNG.</source>
        <translation>Das ganze Fenster als PNG exportieren.</translation>
    </message>
    <message>
        <source>The tab: %1.</source>
        <translation>Der Reiter: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as GBK or Shift_JIS, if it is not UTF-8.</source>
        <translation>Die Kodierung der Datei, etwa GBK oder Shift_JIS, falls nicht UTF-8.</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Type a number.</source>
        <translation>Geben Sie eine Zahl ein.</translation>
    </message>
    <message>
        <source>Just show me</source>
        <translation>Einfach zeigen</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Give me a hint</source>
        <translation>Einen Hinweis, bitte</translation>
    </message>
    <message>
        <source>Change my answer</source>
        <translation>Meine Antwort ändern</translation>
    </message>
    <message>
        <source>Start this lesson again</source>
        <translation>Diese Lektion neu beginnen</translation>
    </message>
    <message>
        <source>The wrong cells</source>
        <translation>Die falschen Zellen</translation>
    </message>
    <message>
        <source>The end of this lesson</source>
        <translation>Das Ende dieser Lektion</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>Over block size</source>
        <translation>Über Blockgröße</translation>
    </message>
    <message>
        <source>Over block shape</source>
        <translation>Über Blockform</translation>
    </message>
    <message>
        <source>Over resident blocks</source>
        <translation>Über residente Blöcke</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>Threads je Block</translation>
    </message>
    <message>
        <source>Block shape</source>
        <translation>Blockform</translation>
    </message>
    <message>
        <source>Resident blocks per SM</source>
        <translation>Residente Blöcke je SM</translation>
    </message>
    <message>
        <source>Not run yet.</source>
        <translation>Noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>%1 µs of model time. Click to load it.</source>
        <translation>%1 µs Modellzeit. Klicken zum Laden.</translation>
    </message>
    <message>
        <source>%1: %2 occupancy</source>
        <translation>%1: %2 Belegung</translation>
    </message>
    <message>
        <source>Only %1 has a time</source>
        <translation>Nur %1 hat eine Zeit</translation>
    </message>
    <message>
        <source>No launch is faster than the others: all %1 tie</source>
        <translation>Kein Start ist schneller als die anderen: Alle %1 liegen gleichauf</translation>
    </message>
    <message>
        <source>%1 launches tie for fastest</source>
        <translation>%1 Starts liegen gleichauf vorn</translation>
    </message>
    <message>
        <source>A tie for fastest: %1</source>
        <translation>Gleichauf vorn: %1</translation>
    </message>
    <message>
        <source>Blocks of %1 are fastest, at %2 occupancy</source>
        <translation>Blöcke zu %1 sind am schnellsten, bei %2 Belegung</translation>
    </message>
    <message>
        <source>A cap of %1 per SM is fastest, at %2 occupancy</source>
        <translation>Höchstens %1 je SM ist am schnellsten, bei %2 Belegung</translation>
    </message>
    <message>
        <source>%1 is fastest, at %2 occupancy</source>
        <translation>%1 ist am schnellsten, bei %2 Belegung</translation>
    </message>
    <message>
        <source>The fullest is not the fastest: at %1 the best takes %2× as long.</source>
        <translation>Am vollsten ist nicht am schnellsten: Bei %1 dauert es bestenfalls %2× so lang.</translation>
    </message>
    <message>
        <source>Launches with no time: %1. %2</source>
        <translation>Starts ohne Zeit: %1. %2</translation>
    </message>
    <message>
        <source>Running the launches…</source>
        <translation>Die Starts laufen…</translation>
    </message>
    <message>
        <source>No launch has finished</source>
        <translation>Kein Start ist fertig geworden</translation>
    </message>
    <message>
        <source>Times are the model&apos;s, for optimized code.</source>
        <translation>Die Zeiten sind Modellwerte für optimierten Code.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>am schnellsten</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>model time, µs</source>
        <translation>Modellzeit, µs</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>Belegung</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>issued</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>eligible</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>Fetch</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>execution</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>Reads a kernel argument.</source>
        <translation>Liest ein Kernel-Argument.</translation>
    </message>
    <message>
        <source>Loads from memory.</source>
        <translation>Lädt aus dem Speicher.</translation>
    </message>
    <message>
        <source>Stores to memory.</source>
        <translation>Schreibt in den Speicher.</translation>
    </message>
    <message>
        <source>Reads, changes and writes memory in one step.</source>
        <translation>Liest, ändert und schreibt Speicher in einem Schritt.</translation>
    </message>
    <message>
        <source>Jumps in the lanes whose predicate holds.</source>
        <translation>Springt in den Lanes, deren Prädikat gilt.</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>Springt.</translation>
    </message>
    <message>
        <source>Compares, and sets a true-or-false predicate in each lane.</source>
        <translation>Vergleicht und setzt in jeder Lane ein Prädikat.</translation>
    </message>
    <message>
        <source>Picks one of two values by a predicate, with no branch.</source>
        <translation>Wählt nach einem Prädikat einen von zwei Werten, ohne Sprung.</translation>
    </message>
    <message>
        <source>Multiplies, then adds.</source>
        <translation>Multipliziert und addiert dann.</translation>
    </message>
    <message>
        <source>Copies a value.</source>
        <translation>Kopiert einen Wert.</translation>
    </message>
    <message>
        <source>Reads a built-in value, such as the thread&apos;s index.</source>
        <translation>Liest einen eingebauten Wert, etwa den Index des Threads.</translation>
    </message>
    <message>
        <source>Converts between types.</source>
        <translation>Wandelt zwischen Typen um.</translation>
    </message>
    <message>
        <source>Converts an address between a memory space and the generic one.</source>
        <translation>Wandelt eine Adresse zwischen einem Speicherraum und dem generischen um.</translation>
    </message>
    <message>
        <source>Waits for the block&apos;s other threads.</source>
        <translation>Wartet auf die anderen Threads des Blocks.</translation>
    </message>
    <message>
        <source>Ends these threads.</source>
        <translation>Beendet diese Threads.</translation>
    </message>
    <message>
        <source>Works across the warp&apos;s lanes.</source>
        <translation>Arbeitet über die Lanes des Warps hinweg.</translation>
    </message>
    <message>
        <source>Arithmetic or logic, in each lane by itself.</source>
        <translation>Arithmetik oder Logik, in jeder Lane für sich.</translation>
    </message>
    <message>
        <source>A call, or other control.</source>
        <translation>Ein Aufruf oder andere Steuerung.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>DYNCTA</source>
        <translation>DYNCTA</translation>
    </message>
    <message>
        <source>Equalizer: energy</source>
        <translation>Equalizer: Energie</translation>
    </message>
    <message>
        <source>Equalizer: performance</source>
        <translation>Equalizer: Leistung</translation>
    </message>
    <message>
        <source>Greedy, then oldest</source>
        <translation>Gierig, dann ältester</translation>
    </message>
    <message>
        <source>Loose round-robin</source>
        <translation>Lockeres Reihum</translation>
    </message>
    <message>
        <source>Two-level</source>
        <translation>Zweistufig</translation>
    </message>
    <message>
        <source>Cache-conscious (CCWS)</source>
        <translation>Cache-bewusst (CCWS)</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Optimized</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>Round-robin</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Most room</source>
        <translation>Meister Platz</translation>
    </message>
    <message>
        <source>Stack (before Volta)</source>
        <translation>Stack (vor Volta)</translation>
    </message>
    <message>
        <source>Independent (Volta on)</source>
        <translation>Unabhängig (ab Volta)</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>Moves data to or from memory.</source>
        <translation>Bewegt Daten vom oder zum Speicher.</translation>
    </message>
</context>
<context>
    <name>ThreadMap</name>
    <message>
        <source>threadIdx %1</source>
        <translation>threadIdx %1</translation>
    </message>
    <message>
        <source>Linear ID %1</source>
        <translation>Lineare ID %1</translation>
    </message>
    <message>
        <source>Linear ID %1 + %2 × %3 + %4 × %5 = %6</source>
        <translation>Lineare ID %1 + %2 × %3 + %4 × %5 = %6</translation>
    </message>
    <message>
        <source>Warp %1, lane %2</source>
        <translation>Warp %1, Lane %2</translation>
    </message>
    <message>
        <source>Global %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5</source>
        <translation>Globales %1 = blockIdx %2 × blockDim %3 + threadIdx %4 = %5</translation>
    </message>
    <message>
        <source>Block %1: %2 threads in %3 warps, each numbered at its first thread.</source>
        <translation>Block %1: %2 Threads in %3 Warps, jeder am ersten Thread nummeriert.</translation>
    </message>
    <message>
        <source>The shape is made up.</source>
        <translation>Die Form ist erfunden.</translation>
    </message>
    <message>
        <source>Idle lanes of the last warp: %1</source>
        <translation>Leere Lanes im letzten Warp: %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Equalizer</source>
        <translation>Equalizer</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Pin this run, then change anything.</source>
        <translation>Diesen Lauf fixieren, dann etwas ändern.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vortrag</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Warpglass</source>
        <translation>Warpglass</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save the source…</source>
        <translation>Quelltext speichern…</translation>
    </message>
    <message>
        <source>Export the view as PNG, SVG or PDF…</source>
        <translation>Ansicht als PNG, SVG oder PDF exportieren…</translation>
    </message>
    <message>
        <source>Export an animation…</source>
        <translation>Animation exportieren…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Copy the view as a picture</source>
        <translation>Ansicht als Bild kopieren</translation>
    </message>
    <message>
        <source>Add the current state to my lesson</source>
        <translation>Aktuellen Stand an meine Lektion anfügen</translation>
    </message>
    <message>
        <source>Back to the examples</source>
        <translation>Zurück zu den Beispielen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Hide or reveal the results</source>
        <translation>Ergebnisse verdecken oder aufdecken</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Movement on or off</source>
        <translation>Bewegung an oder aus</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Paste compiler, profiler or deviceQuery output…</source>
        <translation>Ausgabe von Compiler, Profiler oder deviceQuery einfügen…</translation>
    </message>
    <message>
        <source>Open again with the encoding</source>
        <translation>Erneut öffnen mit der Kodierung</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Run main()</source>
        <translation>main() ausführen</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Position in the run</source>
        <translation>Position im Lauf</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>Tempo %1×</translation>
    </message>
</context>
<context>
    <name>VariablesTable</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>What the source&apos;s variables hold in each lane</source>
        <translation>Was die Variablen des Quelltexts in jeder Lane enthalten</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>%1, declared in line %2</source>
        <translation>%1, deklariert in Zeile %2</translation>
    </message>
    <message>
        <source>Optimized code has no variables.</source>
        <translation>Optimierter Code hat keine Variablen.</translation>
    </message>
    <message>
        <source>No variable can be followed here.</source>
        <translation>Hier ist keine Variable zu verfolgen.</translation>
    </message>
    <message>
        <source>Shown are local numbers whose address is never taken, in code that clang compiled as written.</source>
        <translation>Gezeigt werden lokale Zahlen, deren Adresse nie genommen wird, in Code, den clang wie geschrieben übersetzt hat.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>✗ Not quite. Try again.</source>
        <translation>✗ Nicht ganz. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>✗ Too high. Try again.</source>
        <translation>✗ Zu hoch. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>✗ Too low. Try again.</source>
        <translation>✗ Zu niedrig. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>✓ Right: %1</source>
        <translation>✓ Richtig: %1</translation>
    </message>
    <message>
        <source>✗ Not quite. Answer: %1</source>
        <translation>✗ Nicht ganz. Antwort: %1</translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation>✓ Gelöst</translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>The results are right.</source>
        <translation>Die Ergebnisse sind richtig.</translation>
    </message>
    <message>
        <source>Your teacher may try other sizes too.</source>
        <translation>Ihre Lehrperson kann auch andere Größen probieren.</translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>Worked on: %1 of %2</source>
        <translation>Bearbeitet: %1 von %2</translation>
    </message>
    <message>
        <source>Save this file, and hand it in.</source>
        <translation>Speichern Sie diese Datei und geben Sie sie ab.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>stand-in: no time</source>
        <translation>Ersatz: keine Zeit</translation>
    </message>
    <message>
        <source>model cycle %1 of %2</source>
        <translation>Modelltakt %1 von %2</translation>
    </message>
</context>
<context>
    <name>ViewPane</name>
    <message>
        <source>What is happening</source>
        <translation>Was gerade geschieht</translation>
    </message>
    <message>
        <source>This launch can&apos;t run</source>
        <translation>Dieser Start kann nicht laufen</translation>
    </message>
    <message>
        <source>The kernel stopped: %1</source>
        <translation>Der Kernel wurde gestoppt: %1</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
    <message>
        <source>Nothing has run</source>
        <translation>Nichts ist gelaufen</translation>
    </message>
    <message>
        <source>This is a stand-in kernel</source>
        <translation>Dies ist ein Ersatz-Kernel</translation>
    </message>
    <message>
        <source>Only its figures were imported, so only its occupancy is real.</source>
        <translation>Nur seine Kennwerte wurden importiert, also ist nur seine Belegung echt.</translation>
    </message>
    <message>
        <source>Show this view&apos;s example ›</source>
        <translation>Beispiel dieser Ansicht ›</translation>
    </message>
    <message>
        <source>Estimate for the whole run: %1 µs, from %2 of its %3 blocks.</source>
        <translation>Schätzung für den ganzen Lauf: %1 µs, aus %2 seiner %3 Blöcke.</translation>
    </message>
    <message>
        <source>It may be far off for this kernel.</source>
        <translation>Bei diesem Kernel kann sie weit danebenliegen.</translation>
    </message>
    <message>
        <source>The Program tab tells more.</source>
        <translation>Der Reiter Programm sagt mehr.</translation>
    </message>
</context>
<context>
    <name>WarpRows</name>
    <message>
        <source>scheduler %1</source>
        <translation>Scheduler %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>block %1, warp %2</source>
        <translation>Block %1, Warp %2</translation>
    </message>
    <message>
        <source>A row per scheduler: green where it issued, grey where no warp was eligible.</source>
        <translation>Eine Zeile je Scheduler: grün, wo er ausgab, grau, wo kein Warp bereit war.</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>Stream %1</translation>
    </message>
    <message>
        <source>The stream&apos;s kernels over the whole run</source>
        <translation>Die Kernel des Streams über den ganzen Lauf</translation>
    </message>
    <message>
        <source>No warp runs in this slot.</source>
        <translation>In diesem Slot läuft kein Warp.</translation>
    </message>
    <message>
        <source>model cycle</source>
        <translation>Modelltakt</translation>
    </message>
    <message>
        <source>Issue slots</source>
        <translation>Ausgabe-Slots</translation>
    </message>
</context>
<context>
    <name>WarpText</name>
    <message>
        <source>issues</source>
        <translation>gibt aus</translation>
    </message>
    <message>
        <source>eligible</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>waits for code</source>
        <translation>wartet auf Code</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>an einer Barriere</translation>
    </message>
    <message>
        <source>its unit is full</source>
        <translation>seine Einheit ist voll</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>waits for its stores</source>
        <translation>wartet auf sein Schreiben</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>Has ended, and waits for its stores to be acknowledged</source>
        <translation>Ist fertig und wartet auf die Bestätigung seiner Schreibzugriffe</translation>
    </message>
    <message>
        <source>Waits for %1 on %2</source>
        <translation>Wartet auf %1 in %2</translation>
    </message>
    <message>
        <source>Issues %1 on %2</source>
        <translation>Gibt %1 in %2 aus</translation>
    </message>
    <message>
        <source>Next is %1 on %2</source>
        <translation>Als Nächstes %1 in %2</translation>
    </message>
    <message>
        <source>The data comes from shared memory.</source>
        <translation>Die Daten kommen aus dem Shared Memory.</translation>
    </message>
    <message>
        <source>L1 hit.</source>
        <translation>L1-Treffer.</translation>
    </message>
    <message>
        <source>L1 miss; the data comes from L2.</source>
        <translation>L1-Fehlzugriff; die Daten kommen aus dem L2.</translation>
    </message>
    <message>
        <source>L1 and L2 miss; the data comes from DRAM.</source>
        <translation>L1- und L2-Fehlzugriff; die Daten kommen aus dem DRAM.</translation>
    </message>
    <message>
        <source>Block %1, warp %2, cycle %3: %4 for %5 more</source>
        <translation>Block %1, Warp %2, Takt %3: %4 für weitere %5</translation>
    </message>
    <message>
        <source>one warp waits for code</source>
        <translation>ein Warp wartet auf Code</translation>
    </message>
    <message>
        <source>%1 warps wait for code</source>
        <translation>%1 Warps warten auf Code</translation>
    </message>
    <message>
        <source>one warp waits for memory</source>
        <translation>ein Warp wartet auf Speicher</translation>
    </message>
    <message>
        <source>%1 warps wait for memory</source>
        <translation>%1 Warps warten auf Speicher</translation>
    </message>
    <message>
        <source>one warp waits for a result</source>
        <translation>ein Warp wartet auf ein Ergebnis</translation>
    </message>
    <message>
        <source>%1 warps wait for results</source>
        <translation>%1 Warps warten auf Ergebnisse</translation>
    </message>
    <message>
        <source>one warp waits at a barrier</source>
        <translation>ein Warp wartet an einer Barriere</translation>
    </message>
    <message>
        <source>%1 warps wait at a barrier</source>
        <translation>%1 Warps warten an einer Barriere</translation>
    </message>
    <message>
        <source>one warp waits for a full unit</source>
        <translation>ein Warp wartet auf eine volle Einheit</translation>
    </message>
    <message>
        <source>%1 warps wait for a full unit</source>
        <translation>%1 Warps warten auf eine volle Einheit</translation>
    </message>
    <message>
        <source>one warp is paused</source>
        <translation>ein Warp ist pausiert</translation>
    </message>
    <message>
        <source>%1 warps are paused</source>
        <translation>%1 Warps sind pausiert</translation>
    </message>
    <message>
        <source>one warp is held back</source>
        <translation>ein Warp wird zurückgehalten</translation>
    </message>
    <message>
        <source>%1 warps are held back</source>
        <translation>%1 Warps werden zurückgehalten</translation>
    </message>
    <message>
        <source>one warp waits for its turn</source>
        <translation>ein Warp wartet, bis er dran ist</translation>
    </message>
    <message>
        <source>%1 warps wait for their turn</source>
        <translation>%1 Warps warten, bis sie dran sind</translation>
    </message>
    <message>
        <source>warps wait for instructions</source>
        <translation>Warps warten auf Befehle</translation>
    </message>
    <message>
        <source>warps wait for memory</source>
        <translation>Warps warten auf Speicher</translation>
    </message>
    <message>
        <source>warps wait for earlier results</source>
        <translation>Warps warten auf frühere Ergebnisse</translation>
    </message>
    <message>
        <source>warps wait at barriers</source>
        <translation>Warps warten an Barrieren</translation>
    </message>
    <message>
        <source>the units they need are full</source>
        <translation>Die nötigen Einheiten sind voll</translation>
    </message>
    <message>
        <source>blocks are paused</source>
        <translation>Blöcke sind pausiert</translation>
    </message>
    <message>
        <source>the scheduler holds loads back</source>
        <translation>der Scheduler hält Ladebefehle zurück</translation>
    </message>
</context>
<context>
    <name>WaysPlot</name>
    <message>
        <source>Time against ways</source>
        <translation>Zeit über Wege</translation>
    </message>
    <message>
        <source>Model time, µs</source>
        <translation>Modellzeit, µs</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message>
        <source>Wait for blocks to end</source>
        <translation>Auf Blockende warten</translation>
    </message>
    <message>
        <source>Save and restore blocks</source>
        <translation>Blöcke sichern</translation>
    </message>
    <message>
        <source>In order, as on a GPU</source>
        <translation>Der Reihe nach (GPU)</translation>
    </message>
    <message>
        <source>Even threads first</source>
        <translation>Gerade Threads zuerst</translation>
    </message>
    <message>
        <source>Down the columns</source>
        <translation>Spaltenweise</translation>
    </message>
    <message>
        <source>A what-if: no GPU forms warps this way (%1).</source>
        <translation>Ein Gedankenspiel: Keine GPU bildet Warps so (%1).</translation>
    </message>
    <message>
        <source>The urgent kernel has not arrived yet</source>
        <translation>Der dringende Kernel ist noch nicht da</translation>
    </message>
    <message>
        <source>The urgent kernel waits for a block to end</source>
        <translation>Der dringende Kernel wartet, bis ein Block endet</translation>
    </message>
    <message>
        <source>The blocks are stopped, and are being saved</source>
        <translation>Die Blöcke stehen still und werden gesichert</translation>
    </message>
    <message>
        <source>The urgent kernel runs</source>
        <translation>Der dringende Kernel läuft</translation>
    </message>
    <message>
        <source>The saved blocks are being restored</source>
        <translation>Die gesicherten Blöcke werden zurückgeladen</translation>
    </message>
    <message>
        <source>The urgent kernel is done</source>
        <translation>Der dringende Kernel ist fertig</translation>
    </message>
    <message>
        <source>The urgent kernel starts %1 µs after it arrives, and is done after %2 µs.</source>
        <translation>Der dringende Kernel startet %1 µs nach seiner Ankunft und ist nach %2 µs fertig.</translation>
    </message>
    <message>
        <source>Nothing is saved.</source>
        <translation>Nichts wird gesichert.</translation>
    </message>
    <message>
        <source>%1 of registers and shared memory are saved in %2 µs, and restored in %3 µs.</source>
        <translation>%1 Register und Shared Memory werden in %2 µs gesichert und in %3 µs zurückgeladen.</translation>
    </message>
</context>
<context>
    <name>warpglass::RunController</name>
    <message>
        <source>Replaying, %1. Stop</source>
        <translation>Wiederholung, %1. Stopp</translation>
    </message>
    <message>
        <source>Simulating: %1. Stop</source>
        <translation>Simulation: %1. Stopp</translation>
    </message>
    <message>
        <source>More runs: about %1 left. Stop</source>
        <translation>Weitere Läufe: noch etwa %1. Stopp</translation>
    </message>
    <message>
        <source>Simulating. Stop</source>
        <translation>Simulation läuft. Stopp</translation>
    </message>
</context>
<context>
    <name>warpglass::Window</name>
    <message>
        <source>Compiling. Stop</source>
        <translation>Übersetzung läuft. Stopp</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Warpglass</source>
        <translation>Warpglass</translation>
    </message>
    <message>
        <source>Esc leaves. Page Down and Page Up step, H hides the results, and %1 to %2 choose the view.</source>
        <translation>Esc beendet. Bild ab und Bild auf gehen einen Schritt, H verbirgt die Ergebnisse, und %1 bis %2 wählen die Ansicht.</translation>
    </message>
    <message>
        <source>Running main(). Stop</source>
        <translation>main() läuft. Stopp</translation>
    </message>
    <message>
        <source>The host code of %1 will run on this computer with your rights: it can read, change and delete your files. Run it only if you trust its author.</source>
        <translation>Der Host-Code von %1 läuft auf diesem Computer mit Ihren Rechten: Er kann Ihre Dateien lesen, ändern und löschen. Führen Sie ihn nur aus, wenn Sie seinem Autor vertrauen.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
</TS>
