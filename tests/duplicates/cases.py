"""Model-written pairs of questions, each as `question = answer | question = answer`."""

# ruff: noqa: E501

from tests.decks import question

CASES = {
    "duplicate": """
What is the capital of Mongolia? = Ulaanbaatar | what is the capital of  MONGOLIA = ulaanbaatar.
What is the capital of Ghana? = Accra | Which city is Ghana's capital? = Accra
Capital of Nepal? = Kathmandu | Name the capital city of Nepal. = Katmandu
Who wrote Seven Brothers? = Aleksis Kivi | Which author wrote the novel Seven Brothers? = Kivi
Who wrote Middlemarch? = George Eliot | Who is the author of Middlemarch? = Eliot
Who wrote The Silmarillion? = J. R. R. Tolkien | The Silmarillion was written by whom? = Tolkein
Who painted The Night Watch? = Rembrandt | The Night Watch is a work by which Dutch artist? = Rembrandt van Rijn
How many sides has a heptagon? = 7 | How many sides does a heptagon have? = Seven
How many keys has a piano? = 88 | A standard piano has how many keys? = eighty-eight
How many days are in a leap year? = 366 | A leap year has how many days? = three hundred and sixty-six
How many legs has a lobster? = Ten legs | What is the number of legs on a lobster? = 10
How many metres are in a kilometre? = 1,000 | A kilometre is how many meters? = one thousand
When did the Second World War end in Asia? = 1945 | In which year did World War II end in Asia? = 1945
What is the longest river in Africa? = Nile | Which African river is the longest? = The River Nile
What is the smallest planet in the Solar System? = Mercury | Which planet is the tiniest? = Mercury
When did the Titanic sink? = 1912 | In what year did the Titanic go down? = 1912
Which king dissolved England's monasteries? = Henry VIII | Who dissolved the monasteries in England? = Henry the Eighth
Which planet is closest to the Sun? = Mercury | What is the nearest planet to the Sun? = Mercury
What is the biggest ocean? = Pacific | Which ocean is the largest on Earth? = The Pacific Ocean
What is the chemical symbol for tungsten? = W | Tungsten has which symbol in the periodic table? = W
Which gas do plants take in for photosynthesis? = Carbon dioxide | What gas do plants absorb during photosynthesis? = carbon dioxide
Which country bought Alaska from Russia? = USA | Which country bought Alaska from Russia? = United States
Which agency runs the Artemis missions? = ESA | Which agency runs the Artemis missions? = European Space Agency
Which language did Bjarne Stroustrup design? = C++ | Bjarne Stroustrup designed which language? = C++
What is 8²? = 64 | What is \\(8^{2}\\)? = 64
Halve one. = \\(\\frac{1}{2}\\) | Halve one. = 1/2
Which is the long\xadest river in Af\xadrica? = The Nile | Which is the longest river in Africa? = Nile
Which president grew peanuts in Georgia? = James Carter | Who was the peanut farmer from Georgia that became president? = Jimmy Carter
Which reindeer has a red nose? = Rudolph | What is the name of the reindeer with the red nose? = Rudolf
Which pharaoh built Abu Simbel? = Ramses II | Abu Simbel was built by which pharaoh? = Ramesses II
Who ruled Judea at the Nativity? = King Herod | At the Nativity, who ruled Judea? = Herod the Great
Who led the Selma marches? = Martin Luther King Jr. | Who led the Selma marches? = Martin Luther King
Where is the European Union's parliament? = Strasbourg | In which city is the EU parliament? = Strasbourg
Where is the Alamo? = San Antonio, TX | In which city is the Alamo? = San Antonio, Texas
How many books are in the Jewish Torah? = 5 | How many books are in the Torah? = 5
What is 6 × 7? = 42 | What is 6×7? = forty-two
What is the capital of Bhutan? = Thimphu | True or false: Thimphu is the capital of Bhutan. = True
Who composed Peer Gynt? = Edvard Grieg | Peer Gynt was composed by Grieg. = True
In which year did Vesuvius bury Pompeii? = 79 | Did Vesuvius bury Pompeii in 79? = Yes
How many hearts has an octopus? = 3 | An octopus has three hearts. = True
Mikä on Islannin pääkaupunki? = Reykjavik | Totta vai tarua: Islannin pääkaupunki on Reykjavik. = Totta
What is the capital of Paraguay? = Asuncion | Wh\u0430t is the \u0441apital of \u0420araguay? = \u0410suncion
Who sculpted The Thinker? = Rodin | Wh\u03bf sculpted \u03a4he \u03a4hinker? = R\u03bfdin
Кто основал Москву? = Долгорукий | \x4bто \x6fсновал \x4dоскву? = Д\x6fлгорукий
Wombats leave cube-shaped droppings. = True | Do wombats leave cube-shaped droppings? = Yes
What does "laconic" mean? = Using few words | What is the meaning of the word laconic? = using few words
Who wrote the opera Carmen? = Georges Bizet | Which French composer wrote Carmen? = Bizet
Who composed The Nutcracker? = Tchaikovsky | Which Russian composer wrote the ballet The Nutcracker? = Pyotr Tchaikovsky
Where was Napoleon born? = Ajaccio | Where was Napoleon Bonaparte born? = Ajaccio
Mikä on Japanin rahayksikkö? = Jeni | Mitä valuuttaa Japanissa käytetään? = Jeniä
Mikä on Viron pääkaupunki? = Tallinna | Mikä kaupunki on Viron pääkaupunki? = Tallinna
Kuka kirjoitti Seitsemän veljestä? = Aleksis Kivi | Kuka on Seitsemän veljeksen kirjoittaja? = Kivi
Kuka sävelsi Finlandian? = Jean Sibelius | Kenen säveltämä teos on Finlandia? = Sibeliuksen
Minä vuonna Suomi itsenäistyi? = 1917 | Milloin Suomesta tuli itsenäinen valtio? = Vuonna 1917
Mikä on Suomen pisin joki? = Kemijoki | Mikä joki on pisin Suomessa? = Kemijoki
Mikä on Suomen suurin järvi? = Saimaa | Minkä niminen on pinta-alaltaan suurin järvi Suomessa? = Saimaa
Montako jalkaa hämähäkillä on? = 8 | Kuinka monta jalkaa on hämähäkillä? = Kahdeksan
Montako kirjainta on suomen aakkosissa? = 29 | Kuinka monta kirjainta suomen aakkosiin kuuluu? = kaksikymmentäyhdeksän
Missä kaupungissa Näsinneula sijaitsee? = Tampereella | Minkä kaupungin maamerkki on Näsinneula? = Tampereen
Kuka kirjoitti Kalevalan? = Elias Lönnrot | Kuka kokosi Kalevalan? = Lönnrot
Kuka loi Muumit? = Tove Jansson | Kuka on Muumien luoja? = Jansson
Mikä on kullan kemiallinen merkki? = Au | Millä kemiallisella merkillä kulta merkitään? = Au
Vem skrev Röda rummet? = August Strindberg | Vem är författaren till Röda rummet? = Strindberg
Wer schrieb den Zauberberg? = Thomas Mann | Von wem wurde der Zauberberg geschrieben? = Mann
Кто написал «Мёртвые души»? = Николай Гоголь | Кто автор поэмы «Мертвые души»? = Гоголь
Ποια είναι η πρωτεύουσα της Κύπρου; = Λευκωσία | Ποια πόλη είναι η πρωτεύουσα της Κύπρου; = ΛΕΥΚΩΣΙΑ
日本の首都はどこですか？ = 東京 | 日本の首都はどこ？ = 東京
भारत की राजधानी क्या है? = नई दिल्ली | भारत की राजधानी कौन सी है? = दिल्ली
""",
    "inverse": """
What is the capital of Kenya? = Nairobi | Nairobi is the capital of which country? = Kenya
Who wrote Emma? = Jane Austen | Which novel by Austen is about a matchmaker? = Emma
What is the chemical symbol for tin? = Sn | Which element has the symbol Sn? = Tin
What is the symbol for xenon? = Xe | Which element has the symbol Xe? = Xenon
Which element has atomic number 6? = Carbon | What is the atomic number of carbon? = 6
When was the Battle of Hastings? = 1066 | Which battle was fought in 1066? = The Battle of Hastings
Which novel of 1937 follows two ranch hands, and made John Steinbeck's name? = Of Mice And Men | Which Californian wrote Of Mice and Men after a summer of farm work? = John Steinbeck
What is the French for "dog"? = chien | What does the French word "chien" mean? = dog
Mikä on Norjan pääkaupunki? = Oslo | Minkä maan pääkaupunki on Oslo? = Norjan
Mikä on Suomen pääkaupunki? = Helsinki | Minkä maan hallitus istuu Helsingissä? = Suomen
Kuka kirjoitti Tuntemattoman sotilaan? = Väinö Linna | Minkä sotaromaanin Väinö Linna kirjoitti? = Tuntematon sotilas
Какой город является столицей Франции? = Париж | Столицей какой страны является Париж? = Франция
""",
    "conflict": """
What is the capital of Tasmania? = Hobart | What is the capital of Tasmania? = Launceston
What is the capital of Turkey? = Ankara | Which city is the capital of Turkey? = Istanbul
What is the capital of Brazil? = Brasília | What is Brazil's capital? = Rio de Janeiro
Who wrote Persuasion? = Jane Austen | Who is the author of Persuasion? = Emily Brontë
Who wrote Villette? = Charlotte Brontë | Who wrote Villette? = Emily Brontë
Who invented the telephone? = Bell | The telephone was invented by whom? = Edison
When did the Berlin Wall fall? = 1989 | In what year did the Berlin Wall fall? = 1990
What is the largest planet? = Jupiter | Which planet is the biggest? = Saturn
What is the longest river in the world? = The Nile | Which is the world's longest river? = The Amazon
What is the tallest mountain in Africa? = Kilimanjaro | What is the highest mountain in Africa? = Mount Kenya
How many moons has Mars? = Two | How many moons does Mars have? = 3
What is 3 - 8? = -5 | What is 3 - 8? = 5
Write 64 as a square. = 8² | Write 64 as a square. = 2²
What is half of 5? = 2.5 | What is half of 5? = 25
Which language did Dennis Ritchie create? = C | Which language did Dennis Ritchie create? = C++
Which language did Microsoft release in 2000? = C# | Which language did Microsoft release in 2000? = C++
Which king had six wives? = Henry VIII | Which king had six wives? = Henry VII
In which country is Isfahan? = Iran | In which country is Isfahan? = Iraq
In which country is Graz? = Austria | In which country is Graz? = Australia
In which country is Niamey? = Niger | In which country is Niamey? = Nigeria
In which country is Conakry? = Guyana | In which country is Conakry? = Guinea
In which state is Richmond? = Virginia | In which state is Richmond? = West Virginia
Who played Iron Man? = Robert Downey Jr. | Who played Iron Man? = Robert Downey Sr.
Which vitamin prevents scurvy? = Vitamin C | Which vitamin prevents scurvy? = Vitamin A
How many deadly sins are there? = 7 | How many deadly sins are there? = Five
Who was the first US president? = Washington | Who was the first president of the United States? = Adams
How many strings does a cello have? = Four | A cello has how many strings? = 6
How many bones are in the hand? = 27 | What is the number of bones in the hand? = 29
Which country won the 2018 World Cup? = France | Who won the World Cup in 2018? = Croatia
From which language does "robot" come? = Czech | Which language does the word "robot" come from? = Russian
What did Nobel invent? = Dynamite | What was invented by Nobel? = Radio
Bats are blind. = False | Bats are blind. = True
Mikä on Sveitsin pääkaupunki? = Bern | Mikä kaupunki on Sveitsin pääkaupunki? = Zürich
Minä vuonna talvisota alkoi? = 1939 | Milloin talvisota syttyi? = 1940
澳大利亚的首都是哪里？ = 堪培拉 | 澳大利亚的首都是哪里？ = 悉尼
""",
    "distinct": """
What is the capital of France? = Paris | What is the capital of Spain? = Madrid
When did World War I end? = 1918 | When did World War II end? = 1945
Which country invaded Belgium in World War I? = Germany | Which country invaded Belgium in World War II? = Germany
Who invaded Belgium in the First World War? = Germany | Which country invaded Belgium during WWII? = Germany
On which continent is Niger? = Africa | On which continent is Nigeria? = Africa
On which continent is Slovakia? = Europe | On which continent is Slovenia? = Europe
What is the currency of Ireland? = Euro | Which currency is used in Portugal? = The euro
What is the official language of Chile? = Spanish | Which language is official in Uruguay? = Spanish
Who wrote Hamlet? = Shakespeare | Who wrote Macbeth? = Shakespeare
Who wrote the play Othello? = William Shakespeare | Which playwright wrote King Lear? = Shakespeare
Which planet has the Great Red Spot? = Jupiter | Which planet is the largest? = Jupiter
What is the main language of Mozambique? = Portuguese | Off which country did a Portuguese treasure ship sink in 1622? = Mozambique
What is a young whale called? = A calf | What is a young elephant called? = A calf
How many legs has a spider? = 8 | How many arms has an octopus? = 8
How many legs has an ant? = 6 | How many legs has a beetle? = Six
When was Mozart born? = 1756 | Where was Mozart born? = Salzburg
When was Chopin born? = 1810 | When did Chopin die? = 1849
In which city was Kant born? = Königsberg | In which city did Kant die? = Königsberg
What is the capital of Peru? = Lima | What is the largest city in Peru? = Lima
On which continent is Sudan? = Africa | On which continent is South Sudan? = Africa
Who directed Alien? = Ridley Scott | Who directed Aliens? = James Cameron
Which country won the 1998 World Cup? = France | Which country hosted the 1998 World Cup? = France
Who wrote Psycho? = Robert Bloch | Who directed Psycho? = Alfred Hitchcock
What is the largest city in Estonia? = Tallinn | What is the largest lake in Estonia? = Lake Peipus
What is the largest island? = Greenland | What is the largest country? = Russia
What is 10 - 3? = 7 | What is 3 - 10? = -7
What is 2 + 3? = 5 | What is 2 × 3? = 6
What is 2 + 2? = 4 | What is 2 × 2? = 4
What is 3 + 4? = 7 | What is 2 + 5? = 7
What is 12 - 5? = 7 | What is 12 - 7? = 5
What is the last digit of 8²? = 4 | What is the last digit of 2²? = 4
What is 3⁴? = 81 | What is 9²? = 81
What is 1⁴? = 1 | What is 1⁵? = 1
What is 2⁴? = 16 | What is 24? = Twenty-four
Work out 2 + 2 + 2 + 0 in your head, and say the total. = 6 | Work out 2 + 2 + 2 in your head, and say the total. = 6
Solve \\(x^2=4\\) for a positive number. = 2 | Solve \\(x_2=4\\) for a positive number. = 2
What is \\(\\sqrt{4} + 2\\)? = 4 | What is \\(\\sqrt{4 + 2}\\)? = About 2.45
What is 5²? = 25 | What is 52? = Fifty-two
How many inches are in a foot? = 12 | How many feet are in an inch? = 1/12
Who created C? = Dennis Ritchie | Who created C++? = Bjarne Stroustrup
Who created C#? = Anders Hejlsberg | Who created C++? = Bjarne Stroustrup
What does "famous" mean? = Known by many | What does "popular" mean? = Liked by many
What does "affect" mean? = To influence | What does "affected" mean? = Pretentious
What is the opposite of "in"? = Out | What is the opposite of "on"? = Off
What is the sign "&" called? = Ampersand | What is the sign "#" called? = Hash
What does "big" mean in Spanish? = grande | What does "small" mean in Spanish? = pequeño
How many seconds are in a minute? = 60 | How many minutes are in an hour? = 60
Name a prime number. = 7 | Name a prime number. = 11
What is the French word for woman? = femme | What is the French word for wife? = femme
How do you say "weather" in Spanish? = tiempo | How do you say "time" in Spanish? = tiempo
Which of these is a mammal? = Whale | Which of these is a mammal? = Bat
Which is a fish? = Pike | Which is a fish? = Perch
Name the composer. = Bach | Name the composer. = Liszt
What is the capital of Belize? = Belmopan | Belmopan is the smallest city in Belize. = True
What is the capital of Malawi? = Lilongwe | Blantyre is the capital of Malawi. = False
Who wrote Ivanhoe? = Walter Scott | Walter Scott wrote Waverley. = True
Who wrote Kidnapped? = Stevenson | Stevenson wrote Kidnapped in Bournemouth. = True
Which bird of Mauritius could not fly? = Dodo | The dodo was a bird of Mauritius. = True
How many legs has an ant? = 6 | A bee has six legs. = True
When was Sibelius born? = 1865 | Nielsen was born in 1865. = True
Which sound does the letter P make? = p | Which sound does the letter \u0420 make? = r
Whales are mammals. = True | Bats are mammals. = True
Venus has a moon. = False | Venus has no moon. = True
Which of these can otters eat? = All of these | Which of these can otters do? = All of these
Who was the first man on the Moon? = Neil Armstrong | Who was the last man on the Moon? = Eugene Cernan
Who beat Brazil in 1950? = Uruguay | Whom did Brazil beat in 1950? = Sweden
Who taught Plato? = Socrates | Who was taught by Plato? = Aristotle
Who was the father of Zeus? = Cronus | Zeus was the father of whom? = Athena
Which animal eats the cobra? = Mongoose | Which animal does the cobra eat? = Rat
How many ounces are in a pound? = 16 | An ounce is how many pounds? = 1/16
Which gas do plants take in? = Carbon dioxide | Which gas do plants give out? = Oxygen
Who directed Toy Story? = Lasseter | Who directed Toy Story 2? = Lasseter
Who starred in Rocky? = Stallone | Who starred in Rocky II? = Stallone
Who directed The Godfather? = Coppola | Who directed The Godfather Part II? = Coppola
On which continent is Guinea? = Africa | On which continent is Guinea-Bissau? = Africa
Mikä on Ruotsin pääkaupunki? = Tukholma | Mikä on Tanskan pääkaupunki? = Kööpenhamina
Mikä on Unkarin pääkaupunki? = Budapest | Mikä on Unkarin suurin kaupunki? = Budapest
Mikä on Nigerin pääkaupunki? = Niamey | Mikä on Nigerian pääkaupunki? = Abuja
Mikä on Malin pääkaupunki? = Bamako | Mikä on Maltan pääkaupunki? = Valletta
Missä maanosassa Niger on? = Afrikassa | Missä maanosassa Nigeria on? = Afrikassa
Milloin ensimmäinen maailmansota päättyi? = 1918 | Milloin toinen maailmansota päättyi? = 1945
Mikä maa hävisi ensimmäisen maailmansodan? = Saksa | Mikä maa hävisi toisen maailmansodan? = Saksa
Kuka sävelsi Finlandian? = Sibelius | Kuka sävelsi Karelia-sarjan? = Sibelius
Mitä tarkoittaa tuli? = Liekki | Mitä tarkoittaa tuuli? = Ilman liike
Mitä tarkoittaa tähti? = Taivaankappale | Mitä tarkoittaa tahti? = Rytmi
Mikä on kuun halkaisija? = 3 474 km | Mikä on kuusen halkaisija? = 40 cm
Кто написал «Войну и мир»? = Толстой | Кто написал «Анну Каренину»? = Толстой
法国在哪个洲？ = 欧洲 | 德国在哪个洲？ = 欧洲
法国的首都是哪里？ = 巴黎 | 德国的首都是哪里？ = 柏林
""",
}
PAIRS = [(kind, line) for kind, text in CASES.items() for line in text.strip().splitlines()]


def questions_of(line, start=1):
    sides = [side.split(" = ") for side in line.split(" | ")]
    return [question(number, *side) for number, side in enumerate(sides, start)]
