# Kitbag's labels in Portuguese, as written in Brazil. The keys are those of ../labels.yaml.
# A language model made this translation, and no native speaker has checked it.

# Everywhere
continued: continuação
notes: Notas
blank: Em branco
line: "{name}, linha {n}"
crossed_out: Riscado
table_result: Resultado
entry_name: Nome
cross_out_aside: marque para riscar a linha
gm_only: Só do mestre
gm_short: Mestre
gm_copy_of: "{name} (cópia do mestre)"
redacted: censurado
card_back: Verso
players_stamp: ""
landscape: paisagem
portrait: retrato
panel: "Painel {n} de {total}"

# Playbooks
playbook: Cartilha
playbooks: Cartilhas
other_entries: Outras anotações
blank_playbook: Cartilha em branco
name: Nome
player: Jogador
look: Aparência
stats: Atributos
pick: "Escolha {n}"
chosen: Escolhido
my_moves: Seus movimentos
my_move: Movimento
use: Uso
uses:
  one: "{n} vez cada"
  other: "até {n} vezes cada"
points: Pontos
points_start: "{n} no início"
my_gear: Equipamento
effect: Efeito
used: Usado
found: Achado pelo caminho
tracks: Trilhas
blank_start: Onde começa, e por quê?
starts_at: "Comece em {value}."
starts_at_lowest: "Comece com o menor valor dos outros em {name}."
starts_at_highest: "Comece com o maior valor dos outros em {name}."
lowest: "menor {name}"
highest: "maior {name}"
crisis: Crise
crisis_at: "Crise em {value}."
damage: Dano
scars: Cicatrizes
my_missions: Registro de missões
my_missions_aside: marque usos e pontos gastos
roster: Lista do grupo

# Rules
rolls: Resultados das rolagens
screen: Escudo do mestre
dice: Como rolar
die_letter: d
roll_sum: "Role **{dice}** e some o atributo."
roll_opposed: "Role um **{dice}** contra outro. O maior vence, pela diferença."
roll_highest: "Role uma parada de **{dice}** e fique com o maior."
roll_sizes: Cada lado rola seu dado. O maior vence.
roll_beat: "Role **{dice}** e some o atributo: é o seu valor. Depois role **{others}** e veja quantos ele supera. Empatar não basta."
roll_cap: "O valor máximo é **{n}**."
roll_fudge: "Role **{dice}**: cada dado vale +1, 0 ou −1. Some-os ao atributo."
roll_best:
  one: "Role **{dice}**, fique com o maior e some o atributo."
  other: "Role **{dice}**, fique com os **{keep}** maiores e some o atributo."
roll_worst:
  one: "Role **{dice}**, fique com o menor e some o atributo."
  other: "Role **{dice}**, fique com os **{keep}** menores e some o atributo."
roll_count: "Role uma parada de **{dice}**. Cada dado que mostrar **{hits}** é um sucesso."
roll_under: "Role **{dice}**. Você tem sucesso se tirar o seu valor ou menos."
roll_d66: "Role dois **d6**. O primeiro dá as dezenas, e o segundo, as unidades."
outcomes: O que a rolagem significa
double: "Duplo {n}"
lookup: Tabela de resultados
lookup_aside: ""
lookup_sides: seu dado fica à esquerda
lookup_sum: antes do bônus
lookup_score: pelo seu valor
lookup_faces: contam os dados marcados
lookup_tens: as dezenas ficam à esquerda
odds: As chances
out_of: "A cada {total} rolagens"
own_die: Seu dado
opposing_die: Dado oposto
die_showing: "{die}: {n}"
bonus: Bônus
pool: Dados
score: Valor
total: Total
throws: Rolagens
or_better: Ou mais
beats: "Supera {n}"
beats_both: Supera ambos
beats_one: Supera um
beats_neither: Nenhum
both: Ambos
one: Um
neither: Nenhum
success: 1 sucesso
successes:
  one: "{n} sucesso"
  other: "{n} sucessos"
by_successes: A chance de cada número de sucessos.
at_or_under: Até o valor
over: Acima
pool_of_none: Sem dados, role dois e fique com o menor.
against: "Contra {die}"
in_percent: Em porcentagem.
with_helper: Ajuda
with_helper_note: "sem bônus nos seus dois dados, em {total}."
win: Vitória
draw: Empate
loss: Derrota
margin: "Por {n}"
moves: Movimentos
move: Movimento
reactions: Reações
reaction: Reação
extra_moves: Mais movimentos
moves_by_stat: Movimentos e reações
tags: Marcadores
weapons: Armas
gear: Equipamento
vehicles: Veículos
broken: Fora de uso
broken_at: "Quebra em {n}."
can_run_out: "Pode ficar sem {supplies}."
escalation: Escalada

# Timers
timer: Relógio
timers: Relógios
threshold: Limiar
thresholds: Limiares
steps:
  one: "{n} etapa"
  other: "{n} etapas"
step: Etapa
clock:
  one: "Um relógio de {n} segmento"
  other: "Um relógio de {n} segmentos"
grid: Uma grade quadriculada
joined_to: Liga-se a
blank_timers: Relógios em branco
threshold_cards: Cartas de limiar
scripted_timers: Relógios prontos
timers_of: "{name}: relógios"

# Missions
path: Caminho
paths: Caminhos de missões
mission: Missão
missions: Missões
mission_number: "{n} de {total}"
mission_extra: Extra
title: Título
briefing: Briefing
rating: Nível
location: Local
support: Apoio
objective: Objetivo
intel: Informações
area: A área
plan: O plano
sketch: Esboço
sealed: Selada
sealed_text: Estas ordens ficam seladas até chegar a sua sessão.
truth: A verdade
gm_note: Para o mestre
actions: Ações
react_with: "{reaction} + {stat}"
npcs: Personagens
npc_missions: Aparece em
npc_really: Na verdade
npc_unexpected: De surpresa
enemies: Inimigos
enemy: Inimigo
enemy_boxes: Dano
quirk: Peculiaridade
spare: de reserva
aftermath: Consequências
leads: Leva a
leads_back: Volta a
route: A rota
route_ending: Final
route_see_table: Veja a tabela
handout: Handout
handouts: Handouts
handout_notes: O que deduzimos
prop_to: Para
prop_from: De
prop_for: Para
prop_folio: Folha
prop_date: Data
prop_telegram: Telegrama
prop_telegram_terms: Para qualquer reclamação sobre este telegrama, apresente este formulário
prop_words: Palav.
prop_cut: Recorte pela borda
prop_reveal: Entregar
props_of: "{name}: adereços para recortar"
countdown: Contagem regressiva
countdown_rule: Avança uma etapa a cada missão.
done: Jogada
overview: Resumo do caminho
overview_of: "{name}: resumo"
briefings_of: "{name}: briefings"
sealed_briefings_of: "{name}: briefings selados"
missions_of: "{name}: cartas de missão"
npcs_of: "{name}: personagens"
sealed_npcs_of: "{name}: personagens a revelar"
secret_map: Mapa do mestre
secret_maps_of: "{name}: mapas secretos"
blank_missions: Cartas de missão em branco

# Printing advice
copies_one: Uma cópia
copies_playbook: Uma cópia, se alguém for usá-la
copies_character: "Uma cópia, para {name}"
copies_rolls: Uma cópia para cada dois jogadores
copies_timers: Uma cópia por sessão
copies_handout: Uma cópia, guardada até ser encontrada
copies_as_needed: Conforme necessário

# Game night
night: Sessão
night_number: "Sessão {n}"
players_packet: Pacote dos jogadores
gm_packet: Pacote do mestre
new_player: Novo jogador
house_rules: Regras da casa
night_cover: Antes de jogar
night_pool: Pontos para cada
night_latest_sign: Último sinal
night_fork: Uma bifurcação no caminho
night_alternatives: Joguem uma destas
night_alternatives_aside: Marque a escolha do grupo
night_print: Imprimir e recortar
night_print_duplex: "Imprima **todas as páginas** de cada pacote uma vez, em tamanho real, **frente e verso, pela borda longa**."
night_print_duplex_short: "Imprima **todas as páginas** de cada pacote uma vez, em tamanho real, **frente e verso, pela borda curta**."
night_print_fold: "Imprima **todas as páginas** de cada pacote uma vez, em tamanho real, **de um lado só**."
night_print_fronts: "Imprima **todas as páginas** de cada pacote uma vez, em tamanho real, **de um lado só**."
night_print_order: Cada item tem suas próprias folhas e seu marcador, nesta ordem.
night_own: Uma para cada jogador.
night_share: Um para cada dois jogadores.
night_table: No centro da mesa.
night_keep: Deixe à mão.
night_cut_briefing: Corte na linha. Uma cópia para cada ponta da mesa.
night_cut_mission: Corte na linha. A verdade está no verso da carta.
night_fold_mission: Recorte cada carta e dobre com a verdade para trás.
night_fronts_mission: Deixe à mão. A verdade vem depois do briefing.
night_cut_timers: Recorte as cartas.
night_cut_npcs: Recorte as cartas. Entregue cada uma na hora do encontro.
night_hold_briefing: Guarde e só entregue se seguirem por aqui.
night_hold_back: Retire antes que os jogadores vejam o pacote e recorte.
night_clues: Quando entregar cada pista
night_clues_aside: Estão no fim do pacote dos jogadores
night_any_time: quando convier à história
night_cast: Quem joga com o quê
night_events: O que aconteceu hoje
night_loose_ends: Para a próxima vez
night_face_down: Deixe virado para baixo até ser encontrado.
night_blank_side: Este lado fica em branco de propósito.

# Print files
stack_first_night: Primeira noite
stack_first_mission: Primeira missão
stack_one_sided: "{name}, só frente"
stack_print_long: Imprima cada página uma vez, em {paper} no tamanho real, **frente e verso, pela borda longa**. Alguns versos ficam em branco.
stack_print_short: Imprima cada página uma vez, em {paper} no tamanho real, **frente e verso, pela borda curta**. Alguns versos ficam em branco.
stack_print_one_side: Imprima cada página uma vez, em {paper} no tamanho real, **só na frente**.
stack_backs: "Cada verso vem depois da sua frente: junte as duas folhas de costas."
stack_yours: Para você
stack_yours_aside: Retire primeiro, com esta capa
stack_hand_out: Distribua
stack_hand_out_aside: Nesta ordem
stack_hold_back: Guarde
stack_hold_back_aside: Virados para baixo, até a hora certa
stack_hold: Recorte e entregue quando chegar a hora.
stack_cut_clues: Recorte cada um pela borda.
stack_choose: Cada jogador escolhe um.
stack_to_choose: ainda vai escolher
stack_bring: Traga da última vez
stack_elsewhere: Fora desta pilha
stack_elsewhere_aside: Cada um tem seu próprio arquivo
stack_other_paper: imprima {file} em {paper}.
stack_precut: imprima {file} nas folhas pré-cortadas.
