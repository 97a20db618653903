// Made by scripts/word_counts.ts from the Claude Code transcripts that github.com/entireio/cli publishes
// (MIT licence, copyright 2026 Entire Inc.).

export const SESSIONS = 125;

/** In how many of those sessions each stem was used. It is searched as it stands, so it costs nothing to load. */
export const WORD_COUNTS = `
 the:111 to:92 in:81 and:81 a:81 we:80 is:80 that:76 thi:76 it:73 can:73 i:69 you:67 me:65 for:64 s:62 check:61
 file:61 if:60 entir:60 test:59 us:59 pass:59 ar:58 let:58 of:58 with:58 run:58 not:57 be:57 commit:57 issu:56
 verifi:55 add:55 chang:55 have:54 at:54 on:54 go:54 need:54 from:54 fix:54 now:53 t:53 function:53 but:52
 understand:52 code:51 all:51 also:51 by:51 exist:51 look:50 as:50 what:50 updat:50 branch:49 see:49 current:49 do:47
 new:47 implement:47 should:46 read:46 creat:45 both:45 there:44 summari:44 when:44 make:44 session:43 no:43 which:43
 work:43 line:43 call:43 or:42 onli:42 would:42 wa:42 lint:42 alreadi:42 an:41 so:41 instead:41 ha:41 where:40
 start:40 like:40 checkpoint:40 still:40 how:40 return:39 just:38 user:38 ad:38 first:38 agent:38 remov:38 full:38
 handl:37 import:37 befor:37 sinc:37 doesn:37 thei:36 then:36 right:36 after:36 set:36 same:36 will:35 logic:35
 other:35 more:35 find:35 them:35 clean:35 error:34 strategi:34 cli:34 get:34 includ:34 correct:34 hook:33 these:33
 helper:33 state:33 show:33 actual:33 path:32 ani:31 fail:31 without:31 pattern:31 packag:31 complet:31 integr:31
 specif:30 sure:30 doe:29 claud:29 review:29 happen:29 messag:29 about:29 up:29 case:28 prompt:28 comment:28 field:28
 json:28 re:28 becaus:28 context:28 two:28 via:28 my:28 everyth:28 behavior:28 don:27 git:27 name:27 differ:27
 expect:27 type:27 linter:27 clear:26 correctli:26 output:26 kei:26 why:26 format:26 were:26 pr:26 flag:25 think:25
 directli:25 write:25 command:25 could:25 metadata:25 each:25 manual:25 ensur:25 found:25 approach:25 point:25
 match:25 remain:25 log:24 into:24 through:24 time:24 main:24 miss:24 skip:23 properli:23 might:23 build:23
 directori:23 those:23 codebas:23 separ:23 back:23 compil:23 task:22 pleas:22 your:22 valid:22 dure:22 done:22 sai:22
 ye:22 detect:22 structur:22 old:22 flow:22 isn:22 usag:22 id:22 suit:22 modifi:21 keep:21 some:21 empti:21 data:21
 method:21 list:21 again:21 place:21 md:21 content:21 vs:21 struct:21 shadow:20 confirm:20 transcript:20 pars:20
 bug:20 enabl:20 contain:20 unit:20 auto:20 duplic:20 refer:20 question:20 warn:20 unus:20 default:20 origin:20
 want:20 repo:19 end:19 mean:19 good:19 requir:19 activ:19 mai:19 trailer:19 store:19 even:19 won:19 scenario:19
 save:19 longer:19 three:19 pictur:19 cmd:19 delet:18 address:18 alwai:18 out:18 follow:18 someth:18 too:18 while:18
 failur:18 merg:18 option:18 document:18 explor:18 replac:18 continu:18 base:18 valu:18 plan:18 never:18 extract:18
 than:18 nil:18 final:18 push:17 ok:17 string:17 break:17 did:17 block:17 multipl:17 condens:17 real:17 track:17
 suggest:17 consid:17 their:17 help:17 noth:17 github:17 preserv:17 avail:17 been:17 caller:17 constant:17 catch:17
 here:16 section:16 captur:16 yeah:16 move:16 take:16 made:16 els:16 local:16 own:16 search:16 accept:16 relev:16
 detail:16 most:16 diagnost:16 fallback:16 oper:15 fine:15 explain:15 open:15 gener:15 setup:15 consist:15 singl:15
 our:15 cover:15 initi:15 got:15 fall:15 between:15 count:15 caus:15 prevent:15 exactli:15 onc:15 trigger:15 tree:15
 proper:15 trace:15 cleaner:15 thing:14 wai:14 next:14 written:14 signatur:14 exact:14 design:14 mention:14 support:14
 last:14 whether:14 result:14 share:14 paramet:14 refactor:14 d:14 restor:14 carefulli:14 stale:14 problem:13
 configur:13 conflict:13 addit:13 reason:13 had:13 yet:13 try:13 identifi:13 around:13 better:13 know:13 anyth:13
 second:13 either:13 wrong:13 root:13 interfac:13 variabl:13 version:13 everi:13 proce:13 similar:13 avoid:13
 resolv:13 err:13 handler:13 coverag:12 feedback:12 futur:12 per:12 later:12 provid:12 tool:12 investig:12 note:12
 rewind:12 gemini:12 simpl:12 across:12 descript:12 displai:12 doc:12 featur:12 edit:12 anoth:12 step:12 edg:12
 appli:12 true:12 persist:12 normal:12 prefer:12 fmt:12 reflect:12 stai:12 simplifi:12 appear:12 entri:12 respons:11
 stop:11 common:11 defin:11 inform:11 folder:11 part:11 live:11 complex:11 compar:11 diff:11 against:11 give:11
 silent:11 didn:11 resum:11 few:11 process:11 renam:11 direct:11 depend:11 rewrit:11 aren:11 load:11 explicitli:11
 affect:11 site:11 workflow:10 level:10 debug:10 input:10 critic:10 broken:10 config:10 instal:10 sourc:10 orphan:10
 statu:10 comprehens:10 stage:10 switch:10 earlier:10 potenti:10 come:10 rather:10 sens:10 uncommit:10 close:10
 partial:10 date:10 determin:10 earli:10 intent:10 ll:10 explicit:10 automat:10 scope:10 recent:10 well:10 itself:10
 condit:10 simpler:10 accur:10 info:10 etc:10 intern:10 interact:9 action:9 link:9 access:9 ignor:9 present:9 gap:9
 histori:9 attribut:9 tell:9 ask:9 parent:9 doubl:9 exampl:9 previou:9 fresh:9 mayb:9 wrapper:9 concurr:9 hash:9
 wonder:9 locat:9 mark:9 assert:9 allow:9 fals:9 print:9 referenc:9 clearli:9 ve:9 project:9 environ:9 subsequ:9
 head:9 worktre:9 safe:9 becom:9 map:9 definit:9 loop:9 sever:9 func:9 concern:9 popul:9 readi:9 thorough:9 analysi:9
 insid:8 leav:8 target:8 iter:8 relat:8 must:8 though:8 within:8 incorrectli:8 reset:8 exit:8 hmm:8 propos:8 wasn:8
 redund:8 confus:8 tri:8 latest:8 figur:8 enough:8 anymor:8 improv:8 execut:8 shouldn:8 mechan:8 cleanup:8 core:8
 compat:8 mode:8 cach:8 limit:8 idea:8 seem:8 successfulli:8 mise:8 inlin:8 parallel:8 absolut:8 goe:8 var:8
 regardless:8 stderr:8 hit:8 revert:8 nolint:8 immedi:8 cleanli:8 ident:8 insight:8 comput:8 number:7 larg:7 order:7
 draft:7 convers:7 appropri:7 legitim:7 invok:7 basic:7 assum:7 wrap:7 whole:7 pull:7 copi:7 skill:7 filter:7 guess:7
 feel:7 summar:7 split:7 sha:7 combin:7 individu:7 couldn:7 over:7 system:7 prior:7 anywher:7 reus:7 shown:7
 maintain:7 creation:7 backward:7 worth:7 prefix:7 tag:7 under:7 until:7 clarifi:7 mani:7 recommend:7 fire:7 bit:7
 possibl:7 answer:7 fetch:7 termin:7 regress:7 anywai:7 model:7 migrat:7 index:7 slice:7 race:7 comparison:7 touch:7
 cycl:7 verif:7 green:7 straightforward:7 treat:7 alongsid:7 rang:7 lose:7 cleanest:7 invoc:7 deleg:7 matter:7 rest:7
 dir:7 simplest:7 weren:7 bypass:6 linear:6 purpos:6 dev:6 top:6 ref:6 quit:6 behaviour:6 redact:6 small:6 export:6
 reli:6 lost:6 script:6 temp:6 much:6 practic:6 visibl:6 safeti:6 resolut:6 slightli:6 put:6 intend:6 independ:6
 stash:6 architectur:6 timestamp:6 chain:6 elsewher:6 distinct:6 item:6 plu:6 togeth:6 inconsist:6 less:6 event:6
 introduc:6 telemetri:6 fulli:6 repli:6 produc:6 he:6 repositori:6 lock:6 storag:6 convert:6 text:6 scan:6 binari:6
 lookup:6 strip:6 describ:6 unrel:6 kept:6 raw:6 ran:6 phase:6 dispatch:6 alia:6 statement:6 serv:6 veri:6 focus:6
 regular:6 easier:5 left:5 suffici:5 batch:5 todo:5 subag:5 wingman:5 arrai:5 unchang:5 forward:5 report:5 manag:5
 truth:5 author:5 untrack:5 protect:5 unnecessari:5 rebas:5 turn:5 timeout:5 altern:5 decid:5 pure:5 distinguish:5
 belong:5 older:5 sorri:5 indic:5 custom:5 analyz:5 realli:5 gone:5 overwrit:5 semant:5 multi:5 overlap:5 solut:5
 begin:5 temporari:5 adjust:5 decis:5 invalid:5 especi:5 construct:5 attach:5 releas:5 machin:5 finish:5 posit:5
 token:5 simul:5 inject:5 long:5 disabl:5 discuss:5 probabl:5 suppress:5 boundari:5 observ:5 chunk:5 remot:5 down:5
 hint:5 mix:5 examin:5 product:5 append:5 mislead:5 sub:5 ahead:5 hardcod:5 drop:5 outsid:5 explan:5 due:5 modif:5
 saw:5 precis:5 env:5 mismatch:5 wait:5 forc:5 util:5 gracefulli:5 slow:5 natur:5 built:5 declar:5 filenam:5 hasn:5
 isol:5 consolid:5 dedic:5 intention:5 simplif:5 broke:5 side:5 fast:5 fundament:5 snapshot:5 throughout:5 further:5
 qualiti:5 amend:5 exclud:5 receiv:5 layer:5 spawn:5 occur:5 overrid:5 success:5 am:4 rememb:4 best:4 assist:4 okai:4
 secret:4 walk:4 minor:4 marker:4 collect:4 care:4 stuff:4 wire:4 signific:4 oh:4 haven:4 bugbot:4 reusabl:4 charact:4
 space:4 someon:4 standard:4 calcul:4 risk:4 stabl:4 total:4 off:4 wouldn:4 ever:4 rel:4 reliabl:4 reduc:4 extern:4
 retriev:4 instruct:4 somehow:4 newer:4 meant:4 minut:4 omit:4 panic:4 great:4 window:4 effect:4 notic:4 view:4
 ideal:4 known:4 abl:4 third:4 send:4 hex:4 interleav:4 weird:4 zero:4 coupl:4 sequenc:4 gather:4 term:4 specifi:4
 verbos:4 perform:4 focu:4 permiss:4 clearer:4 solv:4 repres:4 shell:4 caught:4 pick:4 dead:4 defer:4 group:4
 quickli:4 grep:4 byte:4 lead:4 exercis:4 least:4 record:4 home:4 said:4 corrupt:4 registri:4 size:4 respect:4 quick:4
 align:4 authent:4 choic:4 gitignor:4 reach:4 surfac:4 meaning:4 infrastructur:4 succe:4 repeat:4 uniqu:4 progress:4
 primari:4 perman:4 regist:4 incomplet:4 establish:4 lean:4 toward:4 convent:4 testabl:4 liter:4 templat:4 truncat:4
 occurr:4 thread:4 degrad:4 consider:4 subtl:4 control:4 tabl:4 elimin:4 extens:4 minim:4 area:4 low:4 succeed:4
 increment:4 recogn:4 instanc:4 moment:4 whose:4 shard:4 significantli:4 lowercas:4 special:4 accumul:4 extra:4 who:4
 everywher:4 conveni:4 legaci:4 clariti:4 expand:4 travers:4 typic:4 rebuild:4 uuid:4 optim:4 mind:3 face:3 concept:3
 render:3 hard:3 chronolog:3 superpow:3 unexpect:3 object:3 nest:3 situat:3 high:3 expos:3 given:3 lifecycl:3 color:3
 properti:3 human:3 guarante:3 accident:3 librari:3 attempt:3 wrote:3 hi:3 easi:3 big:3 mess:3 contribut:3 todai:3
 throw:3 seen:3 stub:3 restructur:3 payload:3 hidden:3 platform:3 unstag:3 sort:3 perfectli:3 assign:3 carri:3
 defens:3 assumpt:3 signal:3 worri:3 param:3 checkout:3 notif:3 job:3 awar:3 short:3 prematur:3 clarif:3 reckon:3
 came:3 metric:3 opt:3 select:3 rais:3 header:3 relationship:3 brainstorm:3 perhap:3 involv:3 deriv:3 retri:3
 encount:3 manifest:3 request:3 sync:3 sound:3 hour:3 respond:3 portion:3 problemat:3 transit:3 style:3 word:3
 subtract:3 length:3 subcommand:3 awai:3 guidanc:3 necessari:3 unknown:3 background:3 deprec:3 enforc:3 compon:3
 middl:3 global:3 larger:3 claim:3 despit:3 stdin:3 random:3 evalu:3 genuin:3 stdout:3 beyond:3 upfront:3 assess:3
 offset:3 aggreg:3 refin:3 extend:3 broader:3 categori:3 int:3 themselv:3 breakdown:3 grow:3 secur:3 prioriti:3 four:3
 propag:3 reject:3 blank:3 satisfi:3 systemat:3 pend:3 wast:3 loss:3 ctx:3 preview:3 queri:3 registr:3 concret:3 sit:3
 dig:3 thin:3 timelin:3 swallow:3 nice:3 reveal:3 disk:3 idl:3 rare:3 parser:3 login:3 bodi:3 consum:3 reachabl:3
 spec:3 recoveri:3 ti:3 rewritten:3 serial:3 simpli:3 unless:3 dai:3 essenti:3 msg:3 blob:3 marshal:3 discard:3
 organ:3 valuabl:3 child:3 bool:3 ancestor:3 abov:3 sequenti:3 win:3 measur:3 interf:2 unredact:2 along:2 diagnos:2
 trail:2 hello:2 effort:2 onto:2 account:2 flush:2 red:2 markdown:2 applic:2 tricki:2 newlin:2 quot:2 visual:2
 editor:2 apart:2 fragil:2 suffix:2 trivial:2 network:2 rerun:2 pretti:2 column:2 theori:2 nearli:2 mostli:2 echo:2
 leak:2 outdat:2 cannot:2 argument:2 cast:2 constructor:2 uncondition:2 behind:2 undefin:2 synchron:2 circular:2
 sometim:2 kill:2 aspect:2 overview:2 diagram:2 granular:2 unstash:2 caveat:2 sum:2 mock:2 outcom:2 regex:2 restrict:2
 increas:2 arrow:2 compact:2 challeng:2 blindli:2 pop:2 workspac:2 associ:2 easili:2 pointer:2 impact:2 fair:2
 mutual:2 exclus:2 trust:2 hang:2 harder:2 guard:2 bring:2 necessarili:2 often:2 express:2 heurist:2 standalon:2
 threshold:2 confid:2 restart:2 filesystem:2 upstream:2 public:2 develop:2 variou:2 truli:2 bail:2 interrupt:2
 intermedi:2 otherwis:2 revis:2 thought:2 certain:2 surviv:2 net:2 mainten:2 replic:2 complain:2 anyon:2 runtim:2
 tackl:2 behav:2 compos:2 far:2 hold:2 launch:2 crash:2 exhaust:2 gofmt:2 lack:2 twice:2 pipelin:2 whatev:2 delai:2
 obviou:2 exceed:2 overwritten:2 detach:2 subprocess:2 abstract:2 determinist:2 silenc:2 realiz:2 cap:2 unifi:2 tupl:2
 dedupl:2 straight:2 ineffici:2 expens:2 discov:2 piec:2 plumb:2 pair:2 collaps:2 ephemer:2 perspect:2 navig:2 toggl:2
 took:2 archiv:2 mod:2 writer:2 form:2 neither:2 bot:2 malform:2 downstream:2 travel:2 schema:2 accomplish:2
 workaround:2 flat:2 mirror:2 jump:2 builder:2 stutter:2 particularli:2 prepar:2 guidelin:2 unexport:2 portabl:2
 atom:2 presenc:2 neg:2 adopt:2 rule:2 insert:2 reinstal:2 programmat:2 overhead:2 except:2 idempot:2 span:2
 provision:2 undo:2 unbound:2 flaki:2 privat:2 canon:2 spot:2 const:2 static:2 subtest:2 diverg:2 near:2 cwd:2 char:2
 deeper:2 emit:2 evid:2 heavili:2 uncondens:2 subset:2 narrow:2 nois:2 justifi:2 land:2 abort:2 recreat:2 init:2
 alon:2 indirect:2 tab:2 bigger:2 sophist:2 server:2 mental:2 adapt:2 callback:2 goal:2 half:2 clever:2 durabl:2
 absent:2 inher:2 bake:2 cumul:2 audit:2 evolv:2 harmless:2 prove:2 indent:2 dismiss:2 intuit:2 outer:2 danger:2
 plain:2 effici:2 research:2 broadli:2 untrust:2 unlik:2 resort:2 robust:2 central:2 histor:2 fell:2 depth:2
 highlight:2 dive:2 dedup:2 tip:2 incorrect:2 conceptu:2 promin:2 forev:2 inherit:2 experi:2 stand:2 terminolog:2
 framework:2 contract:2 ag:2 overridden:2 embed:2 estim:2 ship:2 enhanc:2 solid:2 becam:2 label:2 accordingli:2
 subfold:2 aggress:2 ago:2 kick:2 went:2 sent:2 none:2 anonym:2 theoret:2 demonstr:2 clone:2 backfil:2 previous:2
 pragmat:2 technic:2 underli:2 composit:2 wide:2 tier:2 exce:2 onward:2 enum:2 reconstruct:2 lot:2 counter:2 bare:2
 substanti:2 pollut:2 annot:2 coordin:2 foundat:2 client:2 realist:2 buffer:2 paus:2 reduct:2 mutex:2 uninstal:2 led:2
 correspond:2 endpoint:2 inact:2 cancel:1 intact:1 encod:1 stat:1 afterward:1 symbol:1 variat:1 readabl:1
 unnecessarili:1 usual:1 soon:1 flaw:1 implic:1 accord:1 perfect:1 inaccur:1 rational:1 achiev:1 fixup:1 arbitrarili:1
 lightweight:1 plai:1 reproduc:1 fake:1 almost:1 minu:1 choos:1 swap:1 overal:1
`;
