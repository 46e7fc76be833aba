"""Model-written decks with no slips, each line as `question = answer`. They are meant to tempt."""

CLEAN = {
    "en": r"""
Which inland city is the seat of government in Australia? = Canberra
Which Beatles album has a zebra crossing on its cover? = Abbey Road
In which Dickens novel does Miss Havisham appear? = Great Expectations
Which Simpsons character runs the Kwik-E-Mart? = Apu
What is James Bond's code number? = 007
Whose sports car is an Aston Martin DB5? = Bond's
Which city is served by Dulles Airport, outside Washington, D.C.? = Washington
Which civil rights leader was Martin Luther King Jr.? = The Baptist minister from Atlanta
Who wrote "Who's Afraid of Virginia Woolf?"? = Edward Albee
Who sang "Mama Weer All Crazee Now" and "Dont Blame Me"? = Slade
What is a "tittle", on the page? = The dot on an i
Which is correct, dont or don't? = The second
What does a ? b : c do in C? = It chooses
What does wont mean in "as was his wont"? = Habit
What does petrichor smell of? = Rain on dry ground
Which sailor's term describes a knot that has jammed? = Nipped
What would a fletcher make? = Arrows
Where on a ship would you find the futtocks? = In the frame
Which craftsman uses a froe and a twybil? = A hurdle maker
Where did a reeve collect the heriot and the merchet? = On a manor
What is the French for "of which"? = Dont
How do you say "I love you" in German? = Ich liebe dich
Which phrase describes an elusive charm? = Je ne sais quoi
Which band recorded Rio? = Duran Duran
Which island lies north-west of Tahiti? = Bora Bora
Who said that that was all he had had? = The defendant
What colour is the centre of an archery target? = Gold
Which organisation honours travellers with a programme of grey jewellery? = Nobody's
How long is a 12" single, in centimetres? = About 30
Who stood 6'4" tall in the '60s? = Lyndon Johnson
Who was the king of rock 'n' roll? = Elvis Presley
What comes next: 2, 4, 8, ? = 16
What is \(f(x,,y) ( the the \) when \(x = 2\) ? = \(4 ..\)
What does `foo((a,b) ;; teh` return? = An error
Which site is found at www.exampel.com/teh,page? = An example
What does the sign ( open? = An aside
Which is larger: a) Mars, b) Venus or c) Mercury? = Venus
Which interval is [0, 1) a part of? = The unit interval
Which word is misspelt: recieve or believe? = Recieve
iPhones are made by which company? = Apple
pH measures what? = Acidity
What is the symbol for a kilometre? = km
Who painted The Starry Night? = van Gogh
This river flows through Rome. = The Tiber
When the Wall fell, he was chancellor. = Helmut Kohl
Name the largest moon of Saturn. = Titan
Complete the proverb: A stitch in time saves ... = Nine
Who wrote the music for Oliver!? = Lionel Bart
What is an hour in a European university worth to an heir? = An honest question
Is vitamin A an oil? = No
What is the world's largest desert? = Antarctica
Which team do the Dallas Cowboys play at Thanksgiving? = It varies
As was his wont, what did Kant take each day? = A walk
Mikä on Suomen pääkaupunki? = Helsinki
Quelle est la ville dont parle Zola ? = Paris
Wer hat die Zauberflöte im Jahr 1791 komponiert? = Mozart
""",
    "fi": """
Mikä on Suomen pisin joki? = Kemijoki
Kuka kirjoitti romaanin ”Tuntematon sotilas”? = Väinö Linna
Minä vuonna Suomi liittyi EU:hun? = Vuonna 1995
Mikä on USA:n pääkaupunki? = Washington
Kuka hallitsi Roomaa vuonna 14 jKr.? = Augustus
Mitä juhlitaan 6.12.? = Itsenäisyyspäivää
Mitä vaa’alla mitataan? = Massaa
Kuinka paljon on 2,5 + 1,5? = Neljä
Mikä on se se-pronomini, jota käytetään mm. eläimistä? = Se
Kuka lauloi kappaleen »Satumaa»? = Reijo Taipale
Mikä yhtye levytti kappaleen Dont Stop? = Fleetwood Mac
Missä on linja-auto- ja rautatieasema? = Keskustassa
Nimeä Suomen suurin järvi. = Saimaa
""",
    "sv": """
Vad heter Sveriges huvudstad? = Stockholm
Vem skrev ”Röda rummet”? = August Strindberg
Vilket år gick Sverige med i EU? = År 1995
Var var Linné född? = I Råshult
Vem är EU:s ordförande, t.ex. i rådet? = Det växlar
Vad hände år 44 f.Kr.? = Caesar mördades
Vilken stad kallas S:t Eriks stad? = Stockholm
Hur många ben har en spindel? = Åtta
Vad är det det handlar om i Utvandrarna? = Emigration
Vilken sjö är störst i Sverige? = Vänern
""",
    "de": """
Wie heißt die Hauptstadt von Österreich? = Wien
Wer schrieb „Die Räuber“? = Friedrich Schiller
Wer schrieb »Der Zauberberg«? = Thomas Mann
Wie heißt die Frau, die die Relativität erklärte? = Eine Lehrerin
Was geschah 44 v. Chr.? = Cäsar wurde ermordet
Welcher König war Ludwig XIV.? = Der Sonnenkönig
Was ist das, das im Herbst fällt? = Das Laub
Wer sagte ‚Ich bin ein Berliner‘ am 26. Juni? = Kennedy
Was wächst im Wald, z. B. an Eichen usw.? = Moos
Was war in Rom? = Das Forum
Wie viele Beine hat eine Spinne? = Acht
""",
    "fr": """
Quelle est la capitale du Canada ? = Ottawa
Qui a écrit « Les Misérables » ? = Victor Hugo
Quel est le fleuve dont la source est au mont Gerbier-de-Jonc ? = La Loire
Où nous nous trouvons si l’on voit le Louvre ? = À Paris
Que s’est-il passé en 52 av. J.-C. ? = La bataille d’Alésia
Complétez : qui vole un œuf… = Vole un bœuf
Combien font 2,5 et 1,5 ? = Quatre
Qui a dit : « L’État, c’est moi ! » ? = Louis XIV
Quel animal aboie ; quel animal miaule ? = Le chien ; le chat
Qu'est-ce qu'un hexagone ? = Un polygone
""",
    "es": """
¿Cuál es la capital de Perú? = Lima
¿Quién escribió «Don Quijote»? = Cervantes
En 1492, ¿quién llegó a América? = Colón
¿Qué pasó en el año 44 a. C.? = Murió César
¿Cuál es la capital de EE. UU.? = Washington
¿Quién gritó "¡Eureka!"? = Arquímedes
¿Cuántas patas tiene una araña? = Ocho
¿Dónde está el Museo del Prado? = En Madrid
Nombra el río más largo de España. = El Tajo
¿A qué ciudad va a ir el tren? = A Sevilla
""",
    "others": """
Qual è la capitale d'Italia? = Roma
Wat is de hoofdstad van Nederland? = Amsterdam
Wie was de eerste koning in Nederland? = Willem
Jaka jest stolica Polski? = Warszawa
Mi Magyarország fővárosa? = Budapest
Ποια είναι η πρωτεύουσα της Κύπρου; = Λευκωσία
Кто написал «Мёртвые души»? = Гоголь
日本の首都はどこですか？ = 東京（とうきょう）
מהי בירת צה"ל? = אין
""",
}
