"""Model-written questions in several languages, as `question = answer`."""

from tests.decks import question

TEXTS = {
    "en": """What does “der Hund” mean? = The dog
Which composer wrote La donna è mobile? = Verdi
Who directed La vie en rose? = Olivier Dahan
Translate: je ne sais pas = I do not know
In Spain, what is el gordo? = The Christmas lottery
Capital of Côte d’Ivoire? = Yamoussoukro
Smörgåsbord comes from which language? = Swedish
What is a raison d’être? = A reason for being
Los Angeles lies on which ocean? = The Pacific
Sisu is a Finnish word for what? = Grit
Who painted Las Meninas? = Velázquez
Name the river in Köln. = Rhine""",
    "fi": """Mikä on Australian pääkaupunki? = Canberra
Kuka sävelsi Finlandian? = Jean Sibelius
Montako jalkaa hämähäkillä on? = Kahdeksan
Ruotsin rahayksikkö? = Kruunu
Kuka lauloi kappaleen The Winner Takes It All? = Abba
Vuosi, jona Berliinin muuri murtui? = 1989
Mistä viljasta sake valmistetaan? = Riisistä
Tämä lintu munii toisten pesiin. = Käki
Mitä tarkoittaa ”the end of the road”? = Tien päätä
Kullan kemiallinen merkki? = Au
Kuka ohjasi Tappajahain? = Steven Spielberg
Missä Eiffel-torni seisoo? = Pariisissa""",
    "sv": """Vad heter Australiens huvudstad? = Canberra
Vem skrev Röda rummet? = August Strindberg
Hur många ben har en spindel? = Åtta
Finlands valuta? = Euro
Vem sjöng The Winner Takes It All? = Abba
När föll Berlinmuren? = 1989
Av vilket sädesslag görs sake? = Ris
Den här fågeln lägger ägg i andras bon. = Göken
Vad betyder ”the end of the road”? = Vägens slut
Kemiskt tecken för guld? = Au
Vem regisserade Hajen? = Steven Spielberg
Var står Eiffeltornet? = I Paris""",
    "de": """Wie heißt die Hauptstadt von Australien? = Canberra
Wer komponierte die Zauberflöte? = Mozart
Wie viele Beine hat eine Spinne? = Acht
Währung Schwedens? = Krone
Wer sang The Winner Takes It All? = Abba
Wann fiel die Berliner Mauer? = 1989
Aus welchem Getreide wird Sake gebraut? = Reis
Dieser Vogel legt seine Eier in fremde Nester. = Der Kuckuck
Was bedeutet „the end of the road“? = Das Ende des Weges
Chemisches Zeichen für Gold? = Au
Wer drehte Der weiße Hai? = Steven Spielberg
Wo steht der Eiffelturm? = In Paris""",
    "fr": """Quelle est la capitale de l’Australie ? = Canberra
Qui a composé Carmen ? = Bizet
Combien de pattes a une araignée ? = Huit
Monnaie de la Suède ? = La couronne
Qui chantait The Winner Takes It All ? = Abba
Quand le mur de Berlin est-il tombé ? = 1989
Avec quelle céréale fait-on le saké ? = Le riz
Cet oiseau pond dans le nid des autres. = Le coucou
Que signifie « the end of the road » ? = Le bout du chemin
Symbole chimique de l’or ? = Au
Qui a réalisé Les Dents de la mer ? = Steven Spielberg
Où se dresse la tour Eiffel ? = À Paris""",
    "es": """¿Cuál es la capital de Australia? = Canberra
¿Quién pintó el Guernica? = Picasso
Cuantas patas tiene una araña? = Ocho
Moneda de Suecia = La corona
¿Quién cantaba The Winner Takes It All? = Abba
¿Cuándo cayó el muro de Berlín? = 1989
¿Con qué cereal se hace el sake? = Arroz
Esta ave pone sus huevos en nidos ajenos. = El cuco
¿Qué significa «the end of the road»? = El final del camino
Símbolo químico del oro = Au
¿Quién dirigió Tiburón? = Steven Spielberg
¿Dónde se alza la torre Eiffel? = En París""",
}
OTHERS = {
    "it": """Qual è la capitale dell’Australia? = Canberra
Chi ha composto l’Aida? = Verdi
Quante zampe ha un ragno? = Otto
Quando cadde il muro di Berlino? = 1989
Con quale cereale si fa il sakè? = Il riso""",
    "pt": """Qual é a capital da Austrália? = Camberra
Quem escreveu Os Lusíadas? = Camões
Quantas patas tem uma aranha? = Oito
Quando caiu o muro de Berlim? = 1989
De que cereal se faz o saquê? = Arroz""",
    "nl": """Wat is de hoofdstad van Australië? = Canberra
Wie schilderde de Nachtwacht? = Rembrandt
Hoeveel poten heeft een spin? = Acht
Wanneer viel de Berlijnse Muur? = 1989
Van welk graan wordt sake gemaakt? = Rijst""",
    "no": """Hva heter hovedstaden i Australia? = Canberra
Hvem skrev Peer Gynt? = Ibsen
Hvor mange bein har en edderkopp? = Åtte
Når falt Berlinmuren? = 1989
Hvilket korn lages sake av? = Ris""",
    "et": """Mis on Austraalia pealinn? = Canberra
Kes kirjutas Kevade? = Oskar Luts
Mitu jalga on ämblikul? = Kaheksa
Millal langes Berliini müür? = 1989
Millest tehakse saket? = Riisist""",
    "pl": """Jaka jest stolica Australii? = Canberra
Kto napisał Lalkę? = Prus
Ile nóg ma pająk? = Osiem
Kiedy upadł mur berliński? = 1989
Z czego robi się sake? = Z ryżu""",
    "ru": """Какой город является столицей Австралии? = Канберра
Кто написал «Чайку»? = Чехов
Сколько ног у паука? = Восемь""",
    "zh": """澳大利亚的首都是哪里？ = 堪培拉
蜘蛛有几条腿？ = 八条
柏林墙是哪一年倒塌的？ = 1989""",
}


def pairs(code):
    return [line.split(" = ") for line in (TEXTS | OTHERS)[code].splitlines()]


def questions_in(code):
    return [question(number, *pair) for number, pair in enumerate(pairs(code), 1)]
