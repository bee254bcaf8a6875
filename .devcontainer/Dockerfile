FROM debian:12
COPY lib /tmp/scripts/lib
RUN bash -c '. /tmp/scripts/lib/build.sh && need_test_packages git gdb' && rm -r /tmp/scripts
ENV LANG=C.UTF-8
